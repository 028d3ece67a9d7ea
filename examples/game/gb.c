/* The Game Boy has hardware sprites over a tilemap, so there is nothing to erase. */
#include <string.h>

#include "game.h"
#include "runtime.h"
#include "sprites.h"
#include "tiles.h"

enum { LCD_ON = 0x80, BACKGROUND_ON = 1, VIDEO_BUSY = 2, TILE_BYTES = 16, MAP_COLUMNS = 32 };
#define PATTERNS ((uint8_t *)0x9000) /* the part of video RAM that sprites cannot use */
#define MAP ((volatile uint8_t *)0x9800)

__sfr __at 0x00 pad;
__sfr __at 0x40 lcd_control;
__sfr __at 0x41 lcd_status;
__sfr __at 0x47 background_palette;

static uint8_t cell_of(uint8_t tile) {
    return tiles_frames[tile][0][0];
}

void machine_start(void) {
    ps_wait_frame();
    lcd_control = 0;
    memcpy(PATTERNS + tiles_tile_base * TILE_BYTES, tiles_tiles, tiles_tile_count * TILE_BYTES);
    memset((void *)MAP, cell_of(0), MAP_COLUMNS * ROWS);
    background_palette = tiles_palette[0];
    ps_init();
    diver_load();
    pearl_load();
    shark_load();
    jelly_load();
    ps_begin();
    ps_end();
    ps_flush();
    lcd_control |= LCD_ON | BACKGROUND_ON;
}

/* The lines take a moment to settle, so they are read several times. */
static uint8_t read_pad(uint8_t half) {
    uint8_t lines, n;
    pad = half;
    for (n = 0; n < 4; n++)
        lines = pad;
    return ~lines & 15;
}

uint8_t machine_keys(void) {
    uint8_t ways = read_pad(0x20);
    return (ways & (RIGHT | LEFT)) | (ways & 4 ? UP : 0) | (ways & 8 ? DOWN : 0) |
           (read_pad(0x10) ? FIRE : 0);
}

void machine_tile(uint8_t column, uint8_t row, uint8_t tile) {
    volatile uint8_t *place = MAP + row * MAP_COLUMNS + column;
    uint8_t cell = cell_of(tile);
    do {
        while (lcd_status & VIDEO_BUSY) {
        }
        *place = cell;
    } while (lcd_status & VIDEO_BUSY); /* the write may have come too late */
}

void machine_show(void) {
    const Actor *actor;
    ps_wait_frame();
    ps_begin();
    for (actor = actors; actor != actors + ACTORS; actor++)
        CALL_SPRITE(draw, actor)
    ps_end();
    ps_wait_frame();
    ps_flush();
}
