/* The scratch picture that pieces are cut from. */
#include <stdlib.h>
#include <string.h>

#include "tile_parts.h"

static bool divides(unsigned phases, unsigned side) {
    return phases >= 1 && side % phases == 0;
}

/* Cells along one axis, with room for the largest shift. */
static unsigned cells(unsigned length, unsigned side, unsigned phases) {
    return (length + side - side / phases + side - 1) / side;
}

ps_status ps_tile_sheet_open(ps_tile_sheet *sheet, const ps_tile_format *format, ps_tile_grid grid,
                             const ps_sprite *sprite) {
    *sheet = (ps_tile_sheet){.format = format, .sprite = sprite, .grid = grid};
    if (ps_tile_format_validate(format) != PS_OK || grid.backdrop > PS_TILE_CLEAR)
        return PS_BAD_ARGUMENT;
    if (!divides(grid.phases_x, format->width) || !divides(grid.phases_y, format->height) ||
        (!format->is_map && grid.phases_x * grid.phases_y > 1))
        return PS_BAD_PHASES;
    ps_status status = ps_sprite_validate(sprite, PS_TILE_CLEAR, NULL);
    if (status != PS_OK)
        return status;
    sheet->columns = cells(sprite->width, format->width, grid.phases_x);
    sheet->rows = cells(sprite->height, format->height, grid.phases_y);
    sheet->view_count = (size_t)sprite->frame_count * grid.phases_x * grid.phases_y;
    uint64_t cell_count = (uint64_t)sheet->view_count * sheet->columns * sheet->rows;
    if (format->is_map && cell_count * (format->has_attributes ? 2 : 1) > PS_MAX_OUTPUT_BYTES)
        return PS_OUTPUT_LIMIT;
    sheet->stride = (size_t)(sheet->columns + 1) * format->width;
    sheet->size = sheet->stride * (sheet->rows + 1) * format->height;
    sheet->pens = malloc(sheet->size);
    return sheet->pens ? PS_OK : PS_NO_MEMORY;
}

/* Runs of a fixed length let the compiler use vector instructions. */
static void narrow(const ps_pen *restrict from, uint8_t *restrict to, unsigned count) {
    enum { RUN = 16 };
    for (; count >= RUN; count -= RUN, from += RUN, to += RUN)
        for (unsigned x = 0; x < RUN; x++)
            to[x] = (uint8_t)(from[x] == PS_CLEAR ? PS_TILE_CLEAR : from[x]);
    for (unsigned x = 0; x < count; x++)
        to[x] = (uint8_t)(from[x] == PS_CLEAR ? PS_TILE_CLEAR : from[x]);
}

void ps_tile_sheet_load(ps_tile_sheet *sheet, size_t view) {
    ps_tile_grid grid = sheet->grid;
    unsigned width = sheet->sprite->width, height = sheet->sprite->height;
    sheet->shift_x = (unsigned)(view % grid.phases_x) * (sheet->format->width / grid.phases_x);
    view /= grid.phases_x;
    sheet->shift_y = (unsigned)(view % grid.phases_y) * (sheet->format->height / grid.phases_y);
    sheet->frame = (unsigned)(view / grid.phases_y);
    memset(sheet->pens, PS_TILE_CLEAR, sheet->size);
    const ps_pen *from = ps_sprite_frame(sheet->sprite, sheet->frame);
    for (unsigned y = 0; y < height; y++, from += width)
        narrow(from, sheet->pens + (y + sheet->shift_y) * sheet->stride + sheet->shift_x, width);
}

ps_pen_set ps_tile_sheet_pens(const ps_tile_sheet *sheet, unsigned x, unsigned y) {
    ps_pen_set pens = 0;
    const uint8_t *row = sheet->pens + y * sheet->stride + x;
    for (unsigned down = 0; down < sheet->format->height; down++, row += sheet->stride)
        for (unsigned across = 0; across < sheet->format->width; across++)
            pens |= ps_pen_bit(row[across]);
    return pens;
}

static unsigned nearest(unsigned position, unsigned shift, unsigned length) {
    position = position > shift ? position - shift : 0;
    return position < length ? position : length - 1;
}

ps_tile_fault ps_tile_sheet_fault(const ps_tile_sheet *sheet, unsigned x, unsigned y, unsigned found) {
    ps_place place = {sheet->frame, nearest(x, sheet->shift_x, sheet->sprite->width),
                      nearest(y, sheet->shift_y, sheet->sprite->height)};
    return (ps_tile_fault){place, sheet->shift_x, sheet->shift_y, found, 0};
}
