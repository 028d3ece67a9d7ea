/* The tables that say which pattern goes where, and the way from them back to pens. */
#include <string.h>

#include "tile_parts.h"

static size_t entry_size(const ps_tiles *tiles) {
    return 2 * tiles->offset_size + 1 + tiles->request.format.has_attributes;
}

static unsigned lowest_bit(unsigned bits) {
    return bits & (0 - bits);
}

uint8_t *ps_tile_table_add(const ps_tiles *tiles, ps_tile_buffer *tables, unsigned count) {
    bool is_map = tiles->request.format.is_map;
    size_t size = is_map ? entry_size(tiles) * tiles->columns * tiles->rows : 1 + count * entry_size(tiles);
    uint8_t *table = ps_tile_buffer_add(tables, size);
    if (table && is_map)
        memset(table, 0, size);
    else if (table)
        table[0] = (uint8_t)count;
    return table;
}

void ps_tile_table_put(const ps_tiles *tiles, uint8_t *table, unsigned entry, ps_piece piece) {
    const ps_tile_format *format = &tiles->request.format;
    if (format->is_map)
        entry = piece.y / format->height * tiles->columns + piece.x / format->pixel_width / format->width;
    uint8_t *out = table + !format->is_map + entry * entry_size(tiles);
    for (unsigned byte = 0; byte < tiles->offset_size; byte++) {
        out[byte] = (uint8_t)(piece.y >> 8 * byte);
        out[tiles->offset_size + byte] = (uint8_t)(piece.x >> 8 * byte);
    }
    out += 2 * tiles->offset_size;
    out[0] = (uint8_t)piece.tile;
    if (format->has_attributes)
        out[1] = (uint8_t)(piece.attribute | (piece.tile >> 8) * lowest_bit(format->high_tile));
}

unsigned ps_tiles_entries(const ps_tiles *tiles, size_t view) {
    return tiles->request.format.is_map ? tiles->columns * tiles->rows
                                        : tiles->tables[tiles->table_starts[view]];
}

bool ps_tiles_piece(const ps_tiles *tiles, size_t view, unsigned entry, ps_piece *piece) {
    const ps_tile_format *format = &tiles->request.format;
    const uint8_t *in =
        tiles->tables + tiles->table_starts[view] + !format->is_map + entry * entry_size(tiles);
    *piece = (ps_piece){0};
    if (format->is_map) {
        piece->x = entry % tiles->columns * format->width * format->pixel_width;
        piece->y = entry / tiles->columns * format->height;
    }
    for (unsigned byte = 0; byte < tiles->offset_size; byte++) {
        piece->y |= (unsigned)in[byte] << 8 * byte;
        piece->x |= (unsigned)in[tiles->offset_size + byte] << 8 * byte;
    }
    in += 2 * tiles->offset_size;
    piece->tile = in[0];
    piece->attribute = format->has_attributes ? in[1] : 0;
    if (format->high_tile)
        piece->tile |= (piece->attribute & format->high_tile) / lowest_bit(format->high_tile) << 8;
    return !format->is_map || piece->tile != 0;
}

static const ps_tile_palette *palette_of(const ps_tile_request *request, unsigned attribute) {
    const ps_tile_format *format = &request->format;
    attribute &= ~(unsigned)(format->flip_x | format->flip_y | format->high_tile);
    unsigned number = 0;
    while (number + 1 < request->palette_count && request->palettes[number].attribute != attribute)
        number++;
    return &request->palettes[number];
}

/* One pixel of a piece as it is shown: a pen, or PS_TILE_CLEAR or more. */
static uint8_t pen_at(const ps_tiles *tiles, ps_piece piece, const ps_tile_palette *palette, unsigned x,
                      unsigned y) {
    const ps_tile_format *format = &tiles->request.format;
    size_t position = (piece.tile - tiles->request.first_tile) / format->step;
    x = piece.attribute & format->flip_x ? format->width - 1 - x : x;
    y = piece.attribute & format->flip_y ? format->height - 1 - y : y;
    return palette->pens[ps_tile_value(format, tiles->patterns + position * format->size, x, y)];
}

ps_piece_bounds ps_tiles_bounds(const ps_tiles *tiles, ps_piece piece) {
    const ps_tile_format *format = &tiles->request.format;
    const ps_tile_palette *palette = palette_of(&tiles->request, piece.attribute);
    ps_piece_bounds bounds = {format->width, format->height, 0, 0};
    for (unsigned y = 0; y < format->height; y++) {
        for (unsigned x = 0; x < format->width; x++) {
            if (pen_at(tiles, piece, palette, x, y) < PS_TILE_CLEAR) {
                bounds.left = x < bounds.left ? x : bounds.left;
                bounds.top = y < bounds.top ? y : bounds.top;
                bounds.right = x < bounds.right ? bounds.right : x + 1;
                bounds.bottom = y + 1;
            }
        }
    }
    bounds.left *= format->pixel_width;
    bounds.right *= format->pixel_width;
    return bounds;
}

static void paint(const ps_tiles *tiles, ps_piece piece, ps_pen *out) {
    const ps_tile_format *format = &tiles->request.format;
    const ps_tile_palette *palette = palette_of(&tiles->request, piece.attribute);
    size_t width = (size_t)tiles->columns * format->width, height = (size_t)tiles->rows * format->height;
    size_t left = piece.x / format->pixel_width;
    for (unsigned y = 0; y < format->height && piece.y + y < height; y++) {
        for (unsigned x = 0; x < format->width && left + x < width; x++) {
            uint8_t pen = pen_at(tiles, piece, palette, x, y);
            if (pen < PS_TILE_CLEAR)
                out[(piece.y + y) * width + left + x] = pen;
        }
    }
}

void ps_tiles_unpack(const ps_tiles *tiles, size_t view, ps_pen *out) {
    const ps_tile_format *format = &tiles->request.format;
    size_t count = (size_t)tiles->columns * format->width * tiles->rows * format->height;
    for (size_t index = 0; index < count; index++)
        out[index] = PS_CLEAR;
    ps_piece piece;
    for (unsigned entry = 0; entry < ps_tiles_entries(tiles, view); entry++)
        if (ps_tiles_piece(tiles, view, entry, &piece))
            paint(tiles, piece, out);
}
