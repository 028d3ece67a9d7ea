/* From a sprite to its patterns and tables, within the machine's limits. */
#include <stdlib.h>

#include "tile_parts.h"

typedef struct {
    ps_tiles *tiles;
    ps_tile_placer placer;
    ps_tile_set set;
    ps_tile_buffer patterns, tables;
    bool out_of_tiles; /* the cut goes on, to tell how many it needs */
    ps_tile_fault *fault;
} cutter;

static bool numbers_fit(const ps_tile_request *request) {
    const ps_tile_format *format = &request->format;
    unsigned high = format->high_tile;
    while (high && high % 2 == 0)
        high /= 2;
    return !(high & (high + 1)) && request->tile_limit <= (high + 1) * 256 &&
           request->first_tile <= request->tile_limit &&
           (format->is_map ? request->first_tile > 0 : request->piece_limit <= UINT8_MAX);
}

static ps_status add_pattern(cutter *self, ps_tile_spot spot, const uint8_t *values) {
    const ps_tile_request *request = &self->tiles->request;
    const ps_tile_sheet *sheet = &self->placer.sheet;
    if (!self->out_of_tiles &&
        request->first_tile + self->set.count * request->format.step > request->tile_limit) {
        self->out_of_tiles = true;
        *self->fault = ps_tile_sheet_fault(sheet, spot.x, spot.y, 0);
    }
    if (self->out_of_tiles)
        return self->set.count >= PS_MAX_TILES ? PS_TILE_SPACE : PS_OK;
    uint8_t *pattern = ps_tile_buffer_add(&self->patterns, request->format.size);
    if (!pattern)
        return PS_NO_MEMORY;
    int third = ps_tile_encode(&request->format, values, pattern);
    if (third < 0)
        return PS_OK;
    unsigned width = request->format.width, x = (unsigned)third % width, y = (unsigned)third / width;
    ps_pen_set row = 0;
    for (unsigned across = 0; across < width; across++)
        row |= ps_pen_bit(values[y * width + across] ? values[y * width + across] : request->format.backdrop);
    *self->fault = ps_tile_sheet_fault(sheet, spot.x + x, spot.y + y, ps_pen_count(row));
    return PS_TILE_ROW;
}

static ps_status check_sprites(cutter *self) {
    const ps_tile_request *request = &self->tiles->request;
    const ps_tile_cover *cover = &self->placer.best;
    if (cover->count > request->piece_limit) {
        ps_tile_spot spot = ((const ps_tile_spot *)cover->spots.bytes)[request->piece_limit];
        *self->fault = ps_tile_sheet_fault(&self->placer.sheet, spot.x, spot.y, cover->count);
        return PS_TILE_PIECES;
    }
    if (cover->on_line > request->line_limit && !request->allow_crowding) {
        *self->fault = ps_tile_sheet_fault(&self->placer.sheet, 0, cover->worst_line, cover->on_line);
        return PS_TILE_LINE;
    }
    return PS_OK;
}

static ps_status record(cutter *self) {
    ps_tiles *tiles = self->tiles;
    const ps_tile_request *request = &tiles->request;
    const ps_tile_cover *cover = &self->placer.best;
    uint8_t *table = ps_tile_table_add(tiles, &self->tables, cover->count);
    ps_status status = table ? PS_OK : PS_NO_MEMORY;
    for (unsigned entry = 0; entry < cover->count && status == PS_OK; entry++) {
        ps_tile_spot spot = ((const ps_tile_spot *)cover->spots.bytes)[entry];
        const uint8_t *values =
            cover->values.bytes + (size_t)entry * request->format.width * request->format.height;
        unsigned position = 0, known = self->set.count;
        uint8_t flips = 0;
        status = ps_tile_set_share(&self->set, values, &position, &flips);
        if (self->set.count > known)
            status = add_pattern(self, spot, values);
        ps_piece piece = {spot.x * request->format.pixel_width, spot.y,
                          request->first_tile + position * request->format.step,
                          request->palettes[spot.palette].attribute | flips};
        ps_tile_table_put(tiles, table, entry, piece);
        tiles->used_palettes |= (uint64_t)1 << spot.palette;
    }
    tiles->most_pieces = cover->count > tiles->most_pieces ? cover->count : tiles->most_pieces;
    tiles->most_on_line = cover->on_line > tiles->most_on_line ? cover->on_line : tiles->most_on_line;
    return status;
}

static ps_status cut_views(cutter *self) {
    ps_tiles *tiles = self->tiles;
    tiles->table_starts = calloc(tiles->view_count + 1, sizeof *tiles->table_starts);
    ps_status status = tiles->table_starts ? PS_OK : PS_NO_MEMORY;
    for (size_t view = 0; view < tiles->view_count && status == PS_OK; view++) {
        status = ps_tile_place(&self->placer, view);
        if (status != PS_OK)
            *self->fault = self->placer.fault;
        if (status == PS_OK && !tiles->request.format.is_map)
            status = check_sprites(self);
        if (status == PS_OK)
            status = record(self);
        tiles->table_starts[view + 1] = self->tables.size;
    }
    if (status == PS_TILE_SPACE || (status == PS_OK && self->out_of_tiles)) {
        self->fault->found = self->set.count * tiles->request.format.step;
        return PS_TILE_SPACE;
    }
    return status;
}

ps_status ps_tiles_cut(ps_tiles *tiles, const ps_tile_request *request, const ps_sprite *sprite,
                       ps_tile_fault *fault) {
    *tiles = (ps_tiles){.request = *request,
                        .width = sprite->width,
                        .height = sprite->height,
                        .frame_count = sprite->frame_count};
    const ps_tile_format *format = &tiles->request.format;
    cutter self = {.tiles = tiles, .set = {.format = format}, .fault = fault};
    ps_status status = ps_tile_placer_open(&self.placer, &tiles->request, sprite);
    if (status == PS_OK && !numbers_fit(request))
        status = PS_BAD_ARGUMENT;
    if (status == PS_OK) {
        tiles->columns = self.placer.sheet.columns;
        tiles->rows = self.placer.sheet.rows;
        tiles->view_count = self.placer.sheet.view_count;
        if (!format->is_map)
            tiles->offset_size = sprite->width * format->pixel_width > 256 || sprite->height > 256 ? 2 : 1;
        status = cut_views(&self);
    }
    tiles->pattern_count = self.set.count;
    tiles->patterns = self.patterns.bytes;
    tiles->tables = self.tables.bytes;
    ps_tile_set_free(&self.set);
    ps_tile_placer_close(&self.placer);
    return status;
}

void ps_tiles_free(ps_tiles *tiles) {
    free(tiles->patterns);
    free(tiles->tables);
    free(tiles->table_starts);
    *tiles = (ps_tiles){0};
}
