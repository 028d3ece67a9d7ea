/* What the files of the tile cutter share. */
#ifndef PHASESHIFT_TILE_PARTS_H
#define PHASESHIFT_TILE_PARTS_H

#include "phaseshift/tiles.h"

enum { PS_MAX_TILE_AREA = PS_MAX_TILE_SIDE * PS_MAX_TILE_SIDE };
enum { PS_MAX_SHEET_SIDE = PS_MAX_FRAME_SIDE + 2 * PS_MAX_TILE_SIDE };

static inline ps_pen_set ps_pen_bit(unsigned pen) {
    return (ps_pen_set)1 << pen;
}

static inline unsigned ps_pen_count(ps_pen_set set) {
    unsigned count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
}

/* Bytes that grow. They start as zeros, and the owner frees `bytes`. */
typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
} ps_tile_buffer;

/* Adds `size` bytes, which are not set, and returns the first; NULL if there is no memory. */
void *ps_tile_buffer_add(ps_tile_buffer *buffer, size_t size);

/* Encodes a piece's values, row after row. Returns -1, or the first pixel that is a row's third colour. */
int ps_tile_encode(const ps_tile_format *format, const uint8_t *values, uint8_t *pattern);

/* The value of one pixel of a pattern. */
unsigned ps_tile_value(const ps_tile_format *format, const uint8_t *pattern, unsigned x, unsigned y);

/* One view at a time, a byte a pixel, with a clear margin so that a piece may start on any of its pixels. */
typedef struct {
    const ps_tile_format *format;
    const ps_sprite *sprite;
    ps_tile_grid grid;
    unsigned columns, rows; /* of the grid */
    size_t view_count;
    unsigned frame, shift_x, shift_y;
    size_t stride, size;
    uint8_t *pens;
} ps_tile_sheet;

/* Checks the arguments. Whatever the result, the caller frees `pens`. */
ps_status ps_tile_sheet_open(ps_tile_sheet *sheet, const ps_tile_format *format, ps_tile_grid grid,
                             const ps_sprite *sprite);

void ps_tile_sheet_load(ps_tile_sheet *sheet, size_t view);

/* The pens under a piece at (x, y), PS_TILE_CLEAR included. */
ps_pen_set ps_tile_sheet_pens(const ps_tile_sheet *sheet, unsigned x, unsigned y);

/* Blames the pixel of the art that is nearest to (x, y) of the sheet. */
ps_tile_fault ps_tile_sheet_fault(const ps_tile_sheet *sheet, unsigned x, unsigned y, unsigned found);

/* Parallel bands, in each of which pieces slide freely. */
typedef struct {
    bool upright;                         /* the bands are columns */
    unsigned pieces;                      /* that they need */
    uint8_t thickness[PS_MAX_SHEET_SIDE]; /* of the band that starts on a line; 0 skips the line */
} ps_tile_bands;

/* Finds the bands that cover the pixels of some pens with the fewest pieces. */
void ps_tile_find_bands(const ps_tile_sheet *sheet, ps_pen_set pens, ps_tile_bands *bands);

/* A piece that has been lifted from the sheet. */
typedef struct {
    uint16_t x, y, palette;
} ps_tile_spot;

/* One way to cut a view. */
typedef struct {
    ps_tile_buffer spots, values;
    unsigned count;
    unsigned on_line, worst_line;
} ps_tile_cover;

typedef struct {
    const ps_tile_request *request;
    ps_tile_sheet sheet;
    ps_pen_set holds[PS_MAX_TILE_PALETTES];
    uint8_t value_of[PS_MAX_TILE_PALETTES][PS_TILE_CLEAR + 1];
    ps_tile_cover best, trial;
    ps_pen_set seen; /* the pens, and the number of pixels, that have been lifted from the view */
    size_t opaque;
    ps_tile_fault fault;
} ps_tile_placer;

/* Whatever the result, the caller closes it. */
ps_status ps_tile_placer_open(ps_tile_placer *placer, const ps_tile_request *request,
                              const ps_sprite *sprite);

/* Leaves the pieces of a view in `best`. */
ps_status ps_tile_place(ps_tile_placer *placer, size_t view);

void ps_tile_placer_close(ps_tile_placer *placer);

/* Distinct pieces. It starts as zeros but for `format`. */
typedef struct {
    const ps_tile_format *format;
    ps_tile_buffer values;
    unsigned count;
    uint32_t *slots; /* a hash table of positions, plus one */
    size_t slot_count;
} ps_tile_set;

/* Finds a piece, perhaps by the attribute bits `flips`, or else adds it as the last. */
ps_status ps_tile_set_share(ps_tile_set *set, const uint8_t *values, unsigned *position, uint8_t *flips);

void ps_tile_set_free(ps_tile_set *set);

/* Adds the table of a view, with room for `count` sprites; a tilemap's cells start empty. */
uint8_t *ps_tile_table_add(const ps_tiles *tiles, ps_tile_buffer *tables, unsigned count);

/* Writes the piece that is number `entry` of its view. */
void ps_tile_table_put(const ps_tiles *tiles, uint8_t *table, unsigned entry, ps_piece piece);

#endif
