/* Pearl Diver: the rules, for every machine. */
#include "game.h"

#include "sprites.h"

enum {
    WATER,
    WAVE,
    SHORE,
    SAND,
    WEED_TOP,
    WEED,
    ROCK,
    BUBBLES = ROCK + 2,
    CORAL,
    ICON,
    SHELL,
    DIGITS,
    LETTERS = DIGITS + 10
};
enum { TITLE, DIVING, LOST, WON };
enum { GOAL = 10, STEP = 2, FIRST_HUNTER = 2, HUNTERS = ACTORS - FIRST_HUNTER };
enum {
    SURFACE = 16,
    SEABED = HEIGHT - 14,
    LANE = (SEABED - SURFACE - 44) / HUNTERS,
    MESSAGE_ROW = ROWS / 2 - 2
};

Actor actors[ACTORS];
uint8_t scene, score, map[ROWS][COLUMNS];
static uint8_t tick, facing;

#define diver (actors[0])
#define pearl (actors[1])

static void put(uint8_t column, uint8_t row, uint8_t tile) {
    if (map[row][column] != tile) {
        map[row][column] = tile;
        machine_tile(column, row, tile);
    }
}

/* Writes twelve capitals or spaces in the middle of a row. */
static void say(uint8_t row, const char *text) {
    uint8_t column = COLUMNS / 2 - 6;
    for (; *text; text++)
        put(column++, row, *text == ' ' ? WATER : LETTERS + *text - 'A');
}

static void paint_sea(void) {
    static const uint8_t bed[] = {WATER, WEED, WATER, ROCK,  ROCK + 1, WATER, WATER,
                                  CORAL, WEED, WEED,  WATER, WATER,    CORAL};
    uint8_t column;
    for (column = 0; column < COLUMNS; column++) {
        uint8_t growth = bed[column % sizeof bed];
        put(column, 1, WAVE);
        put(column, ROWS - 4, growth == WEED ? WEED_TOP : WATER);
        put(column, ROWS - 3, growth);
        put(column, ROWS - 2, SHORE);
        put(column, ROWS - 1, column % 7 == 2 ? SHELL : SAND);
        if (growth == CORAL)
            put(column, ROWS - 5, BUBBLES);
    }
    put(1, 0, ICON);
}

static void show_score(void) {
    put(2, 0, DIGITS + score / 10);
    put(3, 0, DIGITS + score % 10);
}

/* Pearls lie on the seabed and at the surface by turns, so each is across the hunters' lanes. */
static void place_pearl(void) {
    static const uint8_t sixteenths[GOAL] = {8, 3, 13, 10, 1, 14, 5, 1, 11, 6};
    pearl.kind = PEARL;
    pearl.x = sixteenths[score] * (WIDTH / 16) - pearl_width / 2;
    pearl.y = score & 1 ? SURFACE + 2 : SEABED - pearl_height;
}

/* The sea is empty for a picture, so that no word is written over a sprite. */
static void begin(uint8_t next) {
    static const char *const headings[] = {"PEARL  DIVER", "            ", " GAME  OVER ", " WELL  DONE "};
    uint8_t n;
    for (n = 0; n < ACTORS; n++)
        actors[n].kind = NOBODY;
    machine_show();
    say(MESSAGE_ROW, headings[next]);
    say(MESSAGE_ROW + 2, next == DIVING ? headings[next] : " PRESS FIRE ");
    for (n = 0; n < HUNTERS; n++) {
        Actor *hunter = &actors[FIRST_HUNTER + n];
        hunter->kind = n & 1 ? JELLY : SHARK;
        hunter->x = n == 1 ? WIDTH + 16 : -64 - 32 * n;
        hunter->y = SURFACE + 26 + n * LANE;
    }
    if (next == DIVING) {
        score = facing = 0;
        diver.kind = DIVER;
        diver.x = (WIDTH - diver_width) / 2;
        diver.y = SURFACE;
        place_pearl();
    }
    show_score();
    scene = next;
}

/* Sharks swim right and the jellyfish left, out of sight and round again. Sharks speed up halfway to the
 * goal. */
static void move_hunters(uint8_t frame) {
    Actor *hunter;
    for (hunter = actors + FIRST_HUNTER; hunter != actors + ACTORS; hunter++) {
        hunter->frame = frame;
        if (hunter->kind == JELLY) {
            hunter->x = hunter->x > -jelly_width ? hunter->x - STEP : WIDTH;
        } else {
            hunter->x += score < GOAL / 2 ? STEP : 2 * STEP;
            if (hunter->x > WIDTH)
                hunter->x = -shark_width - (hunter->y & 30);
        }
    }
}

static void move_diver(uint8_t keys, uint8_t frame) {
    if (keys & LEFT && diver.x > -diver_width / 2) {
        diver.x -= STEP;
        facing = diver_mirror_x;
    } else if (keys & RIGHT && diver.x < WIDTH - diver_width / 2) {
        diver.x += STEP;
        facing = 0;
    }
    if (keys & UP && diver.y > SURFACE)
        diver.y -= STEP;
    else if (keys & DOWN && diver.y < SEABED - diver_height - STEP)
        diver.y += STEP;
    diver.frame = facing + frame;
}

/* The boxes are a little smaller than the art, so that a graze is forgiven. */
static uint8_t touches(const Actor *other) {
    int16_t across = diver.x - other->x, down = diver.y - other->y;
    return down > -12 && down < 9 && across > -12 && across < (other->kind == SHARK ? 20 : 11);
}

static void dive(uint8_t keys, uint8_t frame) {
    const Actor *hunter;
    move_diver(keys, frame);
    pearl.frame = frame;
    for (hunter = actors + FIRST_HUNTER; hunter != actors + ACTORS; hunter++) {
        if (touches(hunter)) {
            begin(LOST);
            return;
        }
    }
    if (!touches(&pearl))
        return;
    if (++score == GOAL) {
        begin(WON);
    } else {
        show_score();
        place_pearl();
    }
}

int main(void) {
    uint8_t held = 0;
    machine_start();
    paint_sea();
    begin(TITLE);
    for (;;) {
        uint8_t keys = machine_keys(), frame = ++tick >> 2 & 1;
        move_hunters(frame);
        if (scene == DIVING)
            dive(keys, frame);
        else if (keys & ~held & FIRE)
            begin(DIVING);
        held = keys;
        machine_show();
    }
}
