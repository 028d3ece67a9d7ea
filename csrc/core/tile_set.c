/* Stores equal and flipped pieces once. */
#include <stdlib.h>
#include <string.h>

#include "tile_parts.h"

void *ps_tile_buffer_add(ps_tile_buffer *buffer, size_t size) {
    if (!buffer->bytes || size > buffer->capacity - buffer->size) {
        size_t capacity = buffer->capacity + buffer->capacity / 2 + size + 256;
        uint8_t *bytes = realloc(buffer->bytes, capacity);
        if (!bytes)
            return NULL;
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

static size_t area_of(const ps_tile_set *set) {
    return (size_t)set->format->width * set->format->height;
}

static size_t hash(const uint8_t *values, size_t count) {
    const uint64_t odd = 0x9E3779B97F4A7C15U;
    uint64_t mixed = 0, word;
    for (; count >= sizeof word; count -= sizeof word, values += sizeof word) {
        memcpy(&word, values, sizeof word);
        mixed = (mixed ^ word) * odd;
        mixed ^= mixed >> 32;
    }
    while (count-- > 0)
        mixed = (mixed ^ *values++) * odd;
    return (size_t)(mixed * odd >> 32);
}

/* The slot that holds a piece, or the free one where it belongs. */
static uint32_t *slot_of(const ps_tile_set *set, const uint8_t *values) {
    size_t area = area_of(set);
    for (size_t index = hash(values, area);; index++) {
        uint32_t *slot = &set->slots[index & (set->slot_count - 1)];
        if (!*slot || memcmp(set->values.bytes + (*slot - 1) * area, values, area) == 0)
            return slot;
    }
}

static bool make_room(ps_tile_set *set) {
    if (set->count < set->slot_count / 2)
        return true;
    size_t slot_count = set->slot_count ? set->slot_count * 4 : 64;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(set->slots);
    set->slots = slots;
    set->slot_count = slot_count;
    for (unsigned position = 0; position < set->count; position++)
        *slot_of(set, set->values.bytes + position * area_of(set)) = position + 1;
    return true;
}

static void flip(const ps_tile_format *format, const uint8_t *values, uint8_t flips, uint8_t *out) {
    unsigned width = format->width, height = format->height;
    for (unsigned y = 0; y < height; y++) {
        const uint8_t *row = values + (flips & format->flip_y ? height - 1 - y : y) * width;
        for (unsigned x = 0; x < width; x++)
            *out++ = row[flips & format->flip_x ? width - 1 - x : x];
    }
}

ps_status ps_tile_set_share(ps_tile_set *set, const uint8_t *values, unsigned *position, uint8_t *flips) {
    if (!make_room(set))
        return PS_NO_MEMORY;
    const ps_tile_format *format = set->format;
    const uint8_t ways[] = {format->flip_x, format->flip_y, format->flip_x | format->flip_y};
    uint32_t *slot = slot_of(set, values), found = *slot;
    *flips = 0;
    for (size_t way = 0; way < sizeof ways && !found; way++) {
        if (ways[way]) {
            uint8_t flipped[PS_MAX_TILE_AREA];
            flip(format, values, ways[way], flipped);
            found = *slot_of(set, flipped);
            *flips = found ? ways[way] : 0;
        }
    }
    if (!found) {
        uint8_t *kept = ps_tile_buffer_add(&set->values, area_of(set));
        if (!kept)
            return PS_NO_MEMORY;
        memcpy(kept, values, area_of(set));
        found = *slot = ++set->count;
    }
    *position = found - 1;
    return PS_OK;
}

void ps_tile_set_free(ps_tile_set *set) {
    free(set->values.bytes);
    free(set->slots);
}
