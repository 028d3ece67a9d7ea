/* The bytes of one pattern. */
#include <string.h>

#include "tile_parts.h"

enum { CELL = 8 };

static bool encoding_suits(const ps_tile_format *format) {
    bool in_cells = format->width % CELL == 0 && format->height % CELL == 0;
    bool fits = format->size * 8 >= format->width * format->height * format->bits;
    switch (format->encoding) {
    case PS_TILE_INTERLEAVED:
    case PS_TILE_PLANAR:
        return fits && in_cells;
    case PS_TILE_PACKED:
        return fits && format->bits != 3 && format->width * format->bits % 8 == 0;
    case PS_TILE_ROW_COLOURS:
        return format->width == CELL && format->height == CELL && format->bits == 4 && format->size == 16;
    }
    return false;
}

static bool within(unsigned value, unsigned most) {
    return value >= 1 && value <= most;
}

ps_status ps_tile_format_validate(const ps_tile_format *format) {
    unsigned flips = format->flip_x | format->flip_y;
    bool in_range = within(format->width, PS_MAX_TILE_SIDE) && within(format->height, PS_MAX_TILE_SIDE) &&
                    within(format->pixel_width, 4) && within(format->bits, 4) &&
                    within(format->size, PS_MAX_TILE_AREA) && within(format->step, 16);
    bool attributes_agree = format->has_attributes
                                ? !(format->flip_x & format->flip_y) && !(flips & format->high_tile)
                                : format->is_map && !flips && !format->high_tile;
    return in_range && attributes_agree && encoding_suits(format) ? PS_OK : PS_BAD_ARGUMENT;
}

/* Where one bit of a pixel's value lies, counting from the high bit of the first byte. */
static unsigned bit_position(const ps_tile_format *format, unsigned x, unsigned y, unsigned plane) {
    if (format->encoding == PS_TILE_PACKED)
        return (y * format->width + x + 1) * format->bits - 1 - plane;
    unsigned cell = x / CELL * (format->height / CELL) + y / CELL, row = y % CELL;
    unsigned byte = format->encoding == PS_TILE_PLANAR ? plane * CELL + row : row * format->bits + plane;
    return (cell * CELL * format->bits + byte) * 8 + x % CELL;
}

/* Finds a row's two values. Returns the place of a third, or -1. */
static int two_values(const uint8_t *row, unsigned *first, unsigned *second) {
    *first = *second = row[0];
    for (int x = 1; x < CELL; x++) {
        if (*second == *first)
            *second = row[x];
        else if (row[x] != *first && row[x] != *second)
            return x;
    }
    return -1;
}

/* The lower value is the row's background, so that equal rows have equal bytes. */
static int encode_row_colours(const uint8_t *values, uint8_t backdrop, uint8_t *pattern) {
    for (int y = 0; y < CELL; y++) {
        const uint8_t *row = values + y * CELL;
        uint8_t filled[CELL];
        unsigned first, second;
        if (two_values(row, &first, &second) >= 0) {
            for (int x = 0; x < CELL; x++)
                filled[x] = row[x] ? row[x] : backdrop;
            row = filled;
            int third = two_values(row, &first, &second);
            if (third >= 0)
                return y * CELL + third;
        }
        unsigned low = first < second ? first : second, high = first + second - low;
        for (int x = 0; x < CELL; x++)
            pattern[y] |= (uint8_t)((row[x] != low) << (7 - x));
        pattern[CELL + y] = (uint8_t)(high << 4 | low);
    }
    return -1;
}

int ps_tile_encode(const ps_tile_format *format, const uint8_t *values, uint8_t *pattern) {
    memset(pattern, 0, format->size);
    if (format->encoding == PS_TILE_ROW_COLOURS)
        return encode_row_colours(values, format->backdrop, pattern);
    for (unsigned y = 0; y < format->height; y++) {
        for (unsigned x = 0; x < format->width; x++) {
            for (unsigned plane = 0, value = *values++; value; plane++, value >>= 1) {
                unsigned position = bit_position(format, x, y, plane);
                pattern[position / 8] |= (uint8_t)((value & 1) << (7 - position % 8));
            }
        }
    }
    return -1;
}

unsigned ps_tile_value(const ps_tile_format *format, const uint8_t *pattern, unsigned x, unsigned y) {
    if (format->encoding == PS_TILE_ROW_COLOURS)
        return pattern[y] >> (7 - x) & 1 ? pattern[CELL + y] >> 4 : pattern[CELL + y] & 15U;
    unsigned value = 0;
    for (unsigned plane = 0; plane < format->bits; plane++) {
        unsigned position = bit_position(format, x, y, plane);
        value |= ((unsigned)pattern[position / 8] >> (7 - position % 8) & 1U) << plane;
    }
    return value;
}
