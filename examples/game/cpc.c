/* The CPC shows one screen while the next picture is drawn on another. A third keeps the scenery clean. */
#include <string.h>

#include "game.h"
#include "runtime.h"
#include "sprites.h"
#include "tiles.h"

#define CLEAN 0x4000

__sfr __banked __at 0x7F00 gate_array;

static const uint16_t screens[] = {0x8000, 0xC000, CLEAN};
static Actor drawn[2][ACTORS];
static uint8_t hidden;
static volatile uint8_t interrupts;

/* Six come in each video frame. */
static void count_interrupt(void) __interrupt {
    interrupts++;
}

void machine_start(void) {
    ps_init();
    ps_set_mode();
    memset((void *)CLEAN, 0, 0xC000);
    ps_set_palette(tiles_palette);
    gate_array = 0x10; /* a black border */
    gate_array = 0x54;
    ps_set_background(CLEAN);
    *(uint8_t *)0x38 = 0xC3; /* jp */
    *(void (**)(void))0x39 = count_interrupt;
    __asm__("im 1\n ei");
}

uint8_t machine_keys(void) {
    uint8_t stick = ps_joystick();
    return (stick & 1 ? UP : 0) | (stick & 2 ? DOWN : 0) | (stick & 4 ? LEFT : 0) | (stick & 8 ? RIGHT : 0) |
           (stick & 48 ? FIRE : 0);
}

static void erase(const Actor *actor) {
    CALL_SPRITE(erase, actor)
}

static void draw(const Actor *actor) {
    CALL_SPRITE(draw, actor)
}

void machine_tile(uint8_t column, uint8_t row, uint8_t tile) {
    uint8_t n;
    for (n = 0; n < 3; n++) {
        ps_set_screen(screens[n]);
        tiles_draw(column * 8, row * 8, tile);
    }
}

void machine_show(void) {
    Actor *const before = drawn[hidden];
    const Actor *actor;
    ps_set_screen(screens[hidden]);
    for (actor = before; actor != before + ACTORS; actor++)
        erase(actor);
    for (actor = actors; actor != actors + ACTORS; actor++)
        draw(actor);
    memcpy(before, actors, sizeof actors);

    while (interrupts < 8) { /* until the second frame is well begun */
    }
    ps_flip();
    ps_wait_frame();
    interrupts = 0;
    hidden ^= 1;
}
