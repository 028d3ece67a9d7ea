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

/* A line has a bit for each pixel, from the lowest bit of its first word. */
enum { WORD = 32, MOST_WORDS = PS_MAX_FRAME_SIDE / WORD };

/* False if no pixel of the line is wanted. */
static bool read_line(const uint8_t *pixel, const lines *axis, ps_pen_set pens, uint32_t *words) {
    uint32_t any = 0;
    for (unsigned start = 0; start < axis->length; start += WORD) {
        unsigned count = axis->length - start < WORD ? axis->length - start : WORD;
        uint32_t word = 0;
        while (count-- > 0)
            word = word * 2 + (pens >> pixel[(start + count) * axis->pixel_stride] & 1);
        any |= *words++ = word;
    }
    return any != 0;
}

static unsigned pieces_in_band(const lines *axis, const uint32_t *band, unsigned word_count) {
    uint64_t piece = ((uint64_t)1 << axis->piece_length) - 1, covered = 0;
    unsigned pieces = 0;
    for (unsigned word = 0; word < word_count; word++, covered >>= WORD) {
        for (uint64_t left = band[word] & ~covered; left; left &= ~covered, pieces++)
            covered = (left & (0 - left)) * piece;
    }
    return pieces;
}

static void search(const uint8_t *sheet, const lines *axis, ps_pen_set pens, ps_tile_bands *bands) {
    /* Row n is the union of the n + 1 lines from the current one on. */
    uint32_t unions[PS_MAX_TILE_SIDE][MOST_WORDS], words[MOST_WORDS];
    unsigned fewest[PS_MAX_SHEET_SIDE]; /* pieces for the lines from this one on */
    unsigned word_count = (axis->length + WORD - 1) / WORD, most = axis->piece_thickness;
    memset(unions, 0, most * sizeof *unions);
    memset(fewest + axis->count, 0, most * sizeof *fewest);
    for (unsigned line = axis->count; line-- > 0;) {
        bool wanted = read_line(sheet + line * axis->line_stride, axis, pens, words);
        for (unsigned word = 0; word < word_count; word++) {
            for (unsigned more = most - 1; more > 0; more--)
                unions[more][word] = unions[more - 1][word] | words[word];
            unions[0][word] = words[word];
        }
        bands->thickness[line] = 0;
        fewest[line] = wanted ? UINT_MAX : fewest[line + 1];
        unsigned least = pieces_in_band(axis, words, word_count);
        for (unsigned thickness = most; wanted && thickness > 0; thickness--) {
            unsigned rest = fewest[line + thickness];
            if (rest + least >= fewest[line])
                break;
            unsigned pieces = rest + pieces_in_band(axis, unions[thickness - 1], word_count);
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
