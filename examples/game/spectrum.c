/* The 48K Spectrum has one screen. Each picture is made in a buffer, and the parts that have changed are
 * copied ahead of the beam, so nothing is ever seen half drawn. */
#include <string.h>

#include "game.h"
#include "runtime.h"
#include "sprites.h"
#include "tiles.h"

enum { PIXEL_BYTES = 6144, WHITE_ON_BLUE = 0x4F, YELLOW_ON_BLUE = 0x4E };
#define SCREEN 0x4000
#define CLEAN 0x6000
#define BUFFER 0xE000
#define VECTORS 0xFE00
#define HANDLER 0xFDFD

__sfr __at 0xFE border;
__sfr __banked __at 0xDFFE keys_p_o;
__sfr __banked __at 0xFDFE keys_a;
__sfr __banked __at 0xFBFE keys_q;
__sfr __banked __at 0x7FFE keys_space;

static Actor shown[ACTORS];
static volatile uint8_t frames;

static void count_frame(void) __interrupt {
    frames++;
}

void machine_start(void) {
    border = 0;
    memset((void *)SCREEN, 0, PIXEL_BYTES);
    memset((void *)CLEAN, 0, PIXEL_BYTES);
    memset((void *)BUFFER, 0, PIXEL_BYTES);
    memset((void *)(SCREEN + PIXEL_BYTES), WHITE_ON_BLUE, (ROWS - 2) * COLUMNS);
    memset((void *)(SCREEN + PIXEL_BYTES + (ROWS - 2) * COLUMNS), YELLOW_ON_BLUE, 2 * COLUMNS);
    memset((void *)VECTORS, HANDLER & 255, 257);
    *(uint8_t *)HANDLER = 0xC3; /* jp */
    *(void (**)(void))(HANDLER + 1) = count_frame;
    ps_init();
    __asm__("ld a,#0xFE\n ld i,a\n im 2\n ei");
}

uint8_t machine_keys(void) {
    uint8_t up = (keys_p_o & 3) | (keys_a & 1) << 2 | (keys_q & 1) << 3 | (keys_space & 1) << 4;
    return up ^ 31;
}

void machine_tile(uint8_t column, uint8_t row, uint8_t tile) {
    static const uint16_t screens[] = {CLEAN, BUFFER, SCREEN};
    uint8_t n;
    for (n = 0; n < 3; n++) {
        ps_set_screen(screens[n]);
        tiles_draw(column * 8, row * 8, tile);
    }
}

/* Copies an actor's footprint from the background to the screen, whichever those are. */
static void copy(const Actor *actor) {
    CALL_SPRITE(erase, actor)
}

static void draw(const Actor *actor) {
    CALL_SPRITE(draw, actor)
}

void machine_show(void) {
    const Actor *now, *before;
    ps_set_screen(BUFFER);
    ps_set_background(CLEAN);
    for (before = shown; before != shown + ACTORS; before++)
        copy(before);
    for (now = actors; now != actors + ACTORS; now++)
        draw(now);

    ps_set_screen(SCREEN);
    ps_set_background(BUFFER);
    do
        __asm__("halt");
    while (frames < 2);
    frames = 0;
    for (now = actors, before = shown; now != actors + ACTORS; now++, before++) {
        copy(now);
        if (before->kind != now->kind || before->x != now->x || before->y != now->y)
            copy(before);
    }
    memcpy(shown, actors, sizeof shown);
}
