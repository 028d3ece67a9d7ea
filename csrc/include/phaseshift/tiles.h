/* Art cut into the pieces that tilemaps and hardware sprites are made of. */
#ifndef PHASESHIFT_TILES_H
#define PHASESHIFT_TILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sprite.h"

enum {
    PS_TILE_CLEAR = 63, /* stands for a clear pixel in palettes and sets; real pens are below it */
    PS_TILE_NO_PEN = 255,
    PS_TILE_VALUES = 16,
    PS_MAX_TILE_SIDE = 32,
    PS_MAX_TILE_PALETTES = 64,
    PS_MAX_TILES = 65536,
    PS_MAX_PEN_SETS = 256
};

/* Bit n is pen n. */
typedef uint64_t ps_pen_set;

/* All but PS_TILE_PACKED store a piece as cells of 8x8, down and then across, with the low plane first. */
typedef enum {
    PS_TILE_INTERLEAVED, /* each row has a byte of every plane */
    PS_TILE_PLANAR,      /* each cell has eight bytes of one plane, then of the next */
    PS_TILE_PACKED,      /* rows of the whole piece; the leftmost pixel is in a byte's high bits */
    PS_TILE_ROW_COLOURS  /* 8x8: a byte a row picks between the two values in the nibbles of a second byte */
} ps_tile_encoding;

typedef struct {
    unsigned width, height; /* of a piece, in the art's pixels */
    unsigned pixel_width;   /* screen pixels across one of them */
    unsigned bits;          /* of a pixel's value, up to 4 */
    ps_tile_encoding encoding;
    unsigned size; /* bytes of a pattern, padding included */
    unsigned step; /* tile numbers that a pattern takes */
    bool is_map;   /* pieces are the cells of a tilemap, and not hardware sprites */

    /* Bits of the attribute byte; 0 where the hardware has none. Sprites always have the byte. */
    bool has_attributes;
    uint8_t flip_x, flip_y;
    uint8_t high_tile; /* holds the tile number divided by 256 */

    /* PS_TILE_ROW_COLOURS: the value that looks the same as clear. A row with three values gives it to its
     * 0s. */
    uint8_t backdrop;
} ps_tile_format;

/* PS_OK, or PS_BAD_ARGUMENT if the fields are out of range or disagree. */
ps_status ps_tile_format_validate(const ps_tile_format *format);

/* One way to colour a piece. A machine with a single palette has one, and a machine that gives each sprite a
 * colour of its own has one for each colour. */
typedef struct {
    uint8_t pens[PS_TILE_VALUES]; /* for each value: a pen, PS_TILE_CLEAR or PS_TILE_NO_PEN */
    uint8_t attribute;
} ps_tile_palette;

/* Replaces each pen n below `pen_count` by `merged[n]`, so that pens of one colour count once. */
void ps_merge_pens(ps_pen *pens, size_t count, const uint8_t *merged, unsigned pen_count);

/* How the frames of a sprite lie on the grid. */
typedef struct {
    unsigned phases_x, phases_y; /* evenly spaced shifts; 1 for hardware sprites */
    unsigned backdrop;           /* the pen that a clear pixel of a tilemap may be, or PS_TILE_CLEAR */
} ps_tile_grid;

typedef struct {
    ps_place place;
    unsigned shift_x, shift_y; /* of the phase at fault */
    unsigned found;            /* how many were needed of what ran out */
    unsigned owner;            /* as given to ps_tile_survey_add */
} ps_tile_fault;

/* The colours that the cells of a batch use together. It starts as zeros but for `set_size`. */
typedef struct {
    unsigned set_size; /* colours in a palette, not counting a sprite's clear; 0 only counts `cells` */
    bool may_merge;    /* a cell may have more colours than that, until ps_tile_survey_merge is called */
    size_t cells[PS_TILE_CLEAR + 1]; /* how many use each pen */
    unsigned set_count;
    ps_pen_set sets[PS_MAX_PEN_SETS]; /* none is part of another */
    ps_tile_fault origins[PS_MAX_PEN_SETS];
} ps_tile_survey;

/* Adds every cell of every phase. PS_TILE_COLOURS if one has too many colours, and PS_TILE_PALETTES if there
 * are too many sets to pack; either way `survey` is untouched, but that with `may_merge` it knows of the pens
 * that were met. */
ps_status ps_tile_survey_add(ps_tile_survey *survey, const ps_tile_format *format, ps_tile_grid grid,
                             const ps_sprite *sprite, unsigned owner, ps_tile_fault *fault);

/* The most pens that one cell has. */
unsigned ps_tile_survey_most(const ps_tile_survey *survey);

/* Makes one of two pens, given each pen's 0xRRGGBB: those that change the fewest cells the least, and that
 * share a cell with too many colours if there is one. The pen `kept` never goes. False if there are not two.
 */
bool ps_tile_survey_merge(ps_tile_survey *survey, const uint32_t colours[PS_TILE_CLEAR], unsigned kept,
                          unsigned *gone, unsigned *into);

/* Packs the sets into few palettes, so that each is within one. `palettes` has room for PS_MAX_PEN_SETS.
 * PS_TILE_PALETTES if no way was found with `limit` of them. */
ps_status ps_tile_survey_pack(const ps_tile_survey *survey, unsigned limit, ps_pen_set *palettes,
                              unsigned *count, ps_tile_fault *fault);

typedef struct {
    ps_tile_format format;
    ps_tile_grid grid;
    ps_tile_palette palettes[PS_MAX_TILE_PALETTES];
    unsigned palette_count;
    bool layers;                      /* colours that no one palette holds go to overlaid pieces */
    bool off_grid;                    /* sprites may leave the grid where that needs fewer of them */
    unsigned first_tile, tile_limit;  /* tile numbers run from the first to below the limit */
    unsigned piece_limit, line_limit; /* for sprites: in a frame (up to 255), and on a scan line */
    bool allow_crowding;              /* passing `line_limit` is no fault */
} ps_tile_request;

/* A view is one phase of one frame: (frame * phases_y + y phase) * phases_x + x phase.
 *
 * The table of a tilemap's view is `rows` of `columns` cells: a tile number's low byte, then the attribute
 * byte if there is one. An empty cell is zeros. The table of a frame of sprites is a count, then Y, X, tile
 * and attribute for each. Y and X are screen pixels from the frame's corner, of `offset_size` bytes, low
 * first.
 */
typedef struct {
    ps_tile_request request;
    unsigned width, height, frame_count;
    unsigned columns, rows;
    unsigned offset_size;
    unsigned pattern_count;
    uint8_t *patterns;
    uint8_t *tables;
    size_t view_count;
    size_t *table_starts; /* for each view, and then the end */
    unsigned most_pieces, most_on_line;
    uint64_t used_palettes; /* bit n is the request's palette n */
} ps_tiles;

/* Cuts a sprite. Whatever the result, the caller gives `tiles` to ps_tiles_free. The statuses that begin
 * PS_TILE_ fill `fault`; the count of tiles stops at PS_MAX_TILES patterns. */
ps_status ps_tiles_cut(ps_tiles *tiles, const ps_tile_request *request, const ps_sprite *sprite,
                       ps_tile_fault *fault);

void ps_tiles_free(ps_tiles *tiles);

typedef struct {
    unsigned x, y; /* in screen pixels */
    unsigned tile;
    uint8_t attribute;
} ps_piece;

/* The entries in a view's table, a tilemap's empty cells included. */
unsigned ps_tiles_entries(const ps_tiles *tiles, size_t view);

/* Reads one entry back from the table. False for an empty cell. */
bool ps_tiles_piece(const ps_tiles *tiles, size_t view, unsigned entry, ps_piece *piece);

/* In screen pixels from a piece's corner, to just past its last opaque pixel. */
typedef struct {
    unsigned left, top, right, bottom;
} ps_piece_bounds;

/* The part of a piece that is not clear, after its flips. */
ps_piece_bounds ps_tiles_bounds(const ps_tiles *tiles, ps_piece piece);

/* Decodes a view from the tables and patterns to `out`: `rows` by `columns` pieces' worth of pens. */
void ps_tiles_unpack(const ps_tiles *tiles, size_t view, ps_pen *out);

#endif
