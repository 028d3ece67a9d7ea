/* Covers pixels with few pieces. Within a band, starting each piece on the first pixel left over is best;
 * the bands themselves are chosen by dynamic programming from the last line back. */
#include <limits.h>
#include <string.h>

#include "tile_parts.h"

/* The sheet as lines, which are rows or columns. */
typedef struct {
    unsigned count, length;
    size_t line_stride, pixel_stride;
    unsigned piece_length, piece_thickness;
} lines;

/* `gaps` holds, for each place along the band, how many of its lines come before a wanted pixel. */
static unsigned pieces_in_band(const lines *axis, const uint8_t *gaps, unsigned thickness) {
    unsigned pieces = 0;
    for (unsigned along = 0; along < axis->length;) {
        bool wanted = gaps[along] < thickness;
        pieces += wanted;
        along += wanted ? axis->piece_length : 1;
    }
    return pieces;
}

static void search(const uint8_t *sheet, const lines *axis, ps_pen_set pens, ps_tile_bands *bands) {
    uint8_t gaps[PS_MAX_SHEET_SIDE];
    unsigned fewest[PS_MAX_SHEET_SIDE]; /* pieces for the lines from this one on */
    memset(gaps, PS_MAX_TILE_SIDE, axis->length);
    memset(fewest + axis->count, 0, PS_MAX_TILE_SIDE * sizeof *fewest);
    for (unsigned line = axis->count; line-- > 0;) {
        bool empty = true;
        for (unsigned along = 0; along < axis->length; along++) {
            bool wanted = pens >> sheet[line * axis->line_stride + along * axis->pixel_stride] & 1;
            gaps[along] = wanted ? 0 : (uint8_t)(gaps[along] + (gaps[along] < PS_MAX_TILE_SIDE));
            empty = empty && !wanted;
        }
        bands->thickness[line] = 0;
        fewest[line] = empty ? fewest[line + 1] : UINT_MAX;
        for (unsigned thickness = empty ? 0 : axis->piece_thickness; thickness > 0; thickness--) {
            unsigned rest = fewest[line + thickness];
            if (rest + 1 >= fewest[line])
                break;
            unsigned pieces = rest + pieces_in_band(axis, gaps, thickness);
            if (pieces < fewest[line]) {
                fewest[line] = pieces;
                bands->thickness[line] = (uint8_t)thickness;
            }
        }
    }
    bands->pieces = fewest[0];
}

void ps_tile_find_bands(const ps_tile_sheet *sheet, ps_pen_set pens, ps_tile_bands *bands) {
    unsigned width = sheet->sprite->width, height = sheet->sprite->height;
    lines rows = {height, width, sheet->stride, 1, sheet->format->width, sheet->format->height};
    lines columns = {width, height, 1, sheet->stride, sheet->format->height, sheet->format->width};
    ps_tile_bands upright;
    search(sheet->pens, &rows, pens, bands);
    search(sheet->pens, &columns, pens, &upright);
    /* Pieces in one column never share a scan line, so columns win a tie. */
    bands->upright = upright.pieces <= bands->pieces;
    if (bands->upright) {
        bands->pieces = upright.pieces;
        memcpy(bands->thickness, upright.thickness, width);
    }
}
