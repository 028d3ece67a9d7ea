/* Chooses the pieces of a view. A piece lifts its pixels from the sheet, so no two pieces hold the same
 * pixel, and the hardware's order of priority never matters. */
#include <stdlib.h>
#include <string.h>

#include "tile_parts.h"

#define OPAQUE_PENS (ps_pen_bit(PS_TILE_CLEAR) - 1)

static bool learn_palette(ps_tile_placer *placer, unsigned number) {
    const ps_tile_request *request = placer->request;
    const ps_tile_palette *palette = &request->palettes[number];
    const ps_tile_format *format = &request->format;
    for (unsigned value = 1U << format->bits; value-- > 0;) {
        unsigned pen = palette->pens[value];
        if (pen <= PS_TILE_CLEAR) {
            placer->holds[number] |= ps_pen_bit(pen);
            placer->value_of[number][pen] = (uint8_t)value;
        }
    }
    if (palette->pens[0] == request->grid.backdrop)
        placer->holds[number] |= ps_pen_bit(PS_TILE_CLEAR);
    return (format->is_map || palette->pens[0] == PS_TILE_CLEAR) &&
           !(palette->attribute & (format->flip_x | format->flip_y | format->high_tile));
}

ps_status ps_tile_placer_open(ps_tile_placer *placer, const ps_tile_request *request,
                              const ps_sprite *sprite) {
    *placer = (ps_tile_placer){.request = request};
    ps_status status = ps_tile_sheet_open(&placer->sheet, &request->format, request->grid, sprite);
    if (status != PS_OK)
        return status;
    if (request->palette_count > PS_MAX_TILE_PALETTES ||
        (request->format.is_map && (request->layers || request->off_grid)))
        return PS_BAD_ARGUMENT;
    for (unsigned number = 0; number < request->palette_count; number++)
        if (!learn_palette(placer, number))
            return PS_BAD_ARGUMENT;
    return PS_OK;
}

void ps_tile_placer_close(ps_tile_placer *placer) {
    free(placer->sheet.pens);
    free(placer->best.spots.bytes);
    free(placer->best.values.bytes);
    free(placer->trial.spots.bytes);
    free(placer->trial.values.bytes);
}

/* Adds a piece to the trial, with the pixels at (x, y) that the palette holds. */
static ps_status lift(ps_tile_placer *placer, unsigned x, unsigned y, unsigned palette) {
    unsigned width = placer->request->format.width, height = placer->request->format.height;
    ps_tile_spot *spot = ps_tile_buffer_add(&placer->trial.spots, sizeof *spot);
    uint8_t *values = ps_tile_buffer_add(&placer->trial.values, (size_t)width * height);
    if (!spot || !values)
        return PS_NO_MEMORY;
    *spot = (ps_tile_spot){(uint16_t)x, (uint16_t)y, (uint16_t)palette};
    placer->trial.count++;
    const uint8_t *value_of = placer->value_of[palette];
    size_t opaque = 0, stride = placer->sheet.stride;
    uint8_t *row = placer->sheet.pens + y * stride + x;
    for (unsigned down = 0; down < height; down++, row += stride) {
        for (unsigned across = 0; across < width; across++) {
            uint8_t value = value_of[row[across]];
            *values++ = value;
            if (value) {
                row[across] = PS_TILE_CLEAR;
                opaque++;
            }
        }
    }
    placer->opaque += opaque;
    return PS_OK;
}

/* The first palette that holds the most of some pens. */
static unsigned closest_palette(const ps_tile_placer *placer, ps_pen_set pens) {
    unsigned closest = 0, fewest = ps_pen_count(pens & ~placer->holds[0]);
    for (unsigned number = 1; number < placer->request->palette_count && fewest > 0; number++) {
        unsigned missing = ps_pen_count(pens & ~placer->holds[number]);
        if (missing < fewest) {
            closest = number;
            fewest = missing;
        }
    }
    return closest;
}

/* Lifts all that is left at (x, y), in as many layers as it takes. */
static ps_status lift_all(ps_tile_placer *placer, unsigned x, unsigned y) {
    ps_pen_set pens = ps_tile_sheet_pens(&placer->sheet, x, y);
    placer->seen |= pens;
    ps_status status = PS_OK;
    while (status == PS_OK && pens & OPAQUE_PENS) {
        unsigned palette = closest_palette(placer, pens);
        ps_pen_set left = pens & ~placer->holds[palette];
        if (placer->request->layers ? (left & OPAQUE_PENS) == (pens & OPAQUE_PENS) : left != 0) {
            placer->fault = ps_tile_sheet_fault(&placer->sheet, x, y, ps_pen_count(pens & OPAQUE_PENS));
            return PS_TILE_COLOURS;
        }
        status = lift(placer, x, y, palette);
        pens = left;
    }
    return status;
}

static ps_status lift_grid(ps_tile_placer *placer) {
    const ps_tile_format *format = &placer->request->format;
    ps_status status = PS_OK;
    for (unsigned row = 0; row < placer->sheet.rows; row++)
        for (unsigned column = 0; column < placer->sheet.columns && status == PS_OK; column++)
            status = lift_all(placer, column * format->width, row * format->height);
    return status;
}

static bool run_has(const uint8_t *pixel, size_t stride, unsigned length, ps_pen_set pens) {
    for (; length > 0; length--, pixel += stride)
        if (pens >> *pixel & 1)
            return true;
    return false;
}

enum { ANY_PALETTE = PS_MAX_TILE_PALETTES };

static ps_status lift_band(ps_tile_placer *placer, const ps_tile_bands *bands, unsigned line, ps_pen_set pens,
                           unsigned palette) {
    const ps_tile_sheet *sheet = &placer->sheet;
    unsigned length = bands->upright ? sheet->sprite->height : sheet->sprite->width;
    size_t across = bands->upright ? 1 : sheet->stride;
    ps_status status = PS_OK;
    for (unsigned along = 0; along < length && status == PS_OK; along++) {
        unsigned x = bands->upright ? line : along, y = bands->upright ? along : line;
        if (run_has(sheet->pens + y * sheet->stride + x, across, bands->thickness[line], pens))
            status = palette == ANY_PALETTE ? lift_all(placer, x, y) : lift(placer, x, y, palette);
    }
    return status;
}

/* Lifts every pixel of some pens, with pieces off the grid. Gives up once the trial cannot be the best. */
static ps_status lift_bands(ps_tile_placer *placer, ps_pen_set pens, unsigned palette) {
    ps_tile_bands bands;
    ps_tile_find_bands(&placer->sheet, pens, &bands);
    if (placer->trial.count + bands.pieces > placer->best.count)
        return PS_TILE_PIECES;
    unsigned lines = bands.upright ? placer->sheet.sprite->width : placer->sheet.sprite->height;
    ps_status status = PS_OK;
    for (unsigned line = 0; line < lines && status == PS_OK;) {
        status = lift_band(placer, &bands, line, pens, palette);
        line += bands.thickness[line] ? bands.thickness[line] : 1;
    }
    return status;
}

static ps_status lift_shape(ps_tile_placer *placer) {
    return lift_bands(placer, OPAQUE_PENS, ANY_PALETTE);
}

/* Each palette's own colours get their own places; those that all palettes share ride along. */
static ps_status lift_by_palette(ps_tile_placer *placer) {
    unsigned count = placer->request->palette_count;
    ps_pen_set shared = OPAQUE_PENS;
    for (unsigned number = 0; number < count; number++)
        shared &= placer->holds[number];
    ps_pen_set left = placer->seen & OPAQUE_PENS & ~shared;
    ps_status status = PS_OK;
    while (left && status == PS_OK) {
        unsigned palette = closest_palette(placer, left);
        status = lift_bands(placer, left & placer->holds[palette], palette);
        left &= ~placer->holds[palette];
    }
    return status == PS_OK && shared ? lift_shape(placer) : status;
}

static void count_lines(const ps_tile_sheet *sheet, ps_tile_cover *cover) {
    unsigned starts[PS_MAX_FRAME_SIDE], height = sheet->format->height, lines = sheet->sprite->height;
    memset(starts, 0, lines * sizeof *starts);
    const ps_tile_spot *spots = (const ps_tile_spot *)cover->spots.bytes;
    for (unsigned index = 0; index < cover->count; index++)
        starts[spots[index].y]++;
    for (unsigned line = 0, crossing = 0; line < lines; line++) {
        crossing += starts[line] - (line >= height ? starts[line - height] : 0);
        if (crossing > cover->on_line) {
            cover->on_line = crossing;
            cover->worst_line = line;
        }
    }
}

/* Fewer pieces are better, but never at the price of a scan line that the hardware cannot show. */
static bool is_better(const ps_tile_cover *trial, const ps_tile_cover *best, unsigned line_limit) {
    if (trial->on_line != best->on_line && (trial->on_line > line_limit || best->on_line > line_limit))
        return trial->on_line < best->on_line;
    return trial->count < best->count;
}

static ps_status attempt(ps_tile_placer *placer, size_t view, ps_status (*way)(ps_tile_placer *)) {
    ps_tile_cover *trial = &placer->trial;
    trial->spots.size = trial->values.size = trial->count = trial->on_line = 0;
    ps_tile_sheet_load(&placer->sheet, view);
    ps_status status = way(placer);
    if (status != PS_OK)
        return way == lift_grid || status == PS_NO_MEMORY ? status : PS_OK;
    if (!placer->request->format.is_map)
        count_lines(&placer->sheet, trial);
    if (way == lift_grid || is_better(trial, &placer->best, placer->request->line_limit)) {
        ps_tile_cover beaten = placer->best;
        placer->best = *trial;
        *trial = beaten;
    }
    return PS_OK;
}

ps_status ps_tile_place(ps_tile_placer *placer, size_t view) {
    const ps_tile_request *request = placer->request;
    placer->seen = placer->opaque = 0;
    ps_status status = attempt(placer, view, lift_grid);
    size_t area = (size_t)request->format.width * request->format.height;
    bool could_be_fewer = placer->opaque + area <= placer->best.count * area;
    if (status != PS_OK || !request->off_grid || !could_be_fewer)
        return status;
    status = attempt(placer, view, lift_shape);
    bool one_palette_serves = !(placer->seen & ~placer->holds[closest_palette(placer, placer->seen)]);
    return status != PS_OK || one_palette_serves ? status : attempt(placer, view, lift_by_palette);
}
