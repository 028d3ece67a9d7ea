/* Counting an image's colours, and replacing them with pens. */
#include <stdlib.h>
#include <string.h>

#include "phaseshift/colour.h"

/* The slot that holds this colour, or the empty one where it belongs. */
static uint32_t *find_slot(const ps_census *census, uint32_t rgb) {
    for (uint32_t at = rgb * 0x9E3779B1U >> 12;; at++) {
        uint32_t *slot = &census->slots[at & (census->slot_count - 1)];
        if (*slot == 0 || census->colours[*slot - 1].rgb == rgb)
            return slot;
    }
}

/* Keeps the hash table at most half full, with room in `colours` to match. */
static ps_status grow(ps_census *census) {
    unsigned slot_count = census->slot_count ? census->slot_count * 4 : 32;
    ps_colour *colours = realloc(census->colours, slot_count / 2 * sizeof *colours);
    if (!colours)
        return PS_NO_MEMORY;
    census->colours = colours;
    free(census->slots);
    census->slots = calloc(slot_count, sizeof *census->slots);
    if (!census->slots)
        return PS_NO_MEMORY;
    census->slot_count = slot_count;
    for (unsigned i = 0; i < census->count; i++)
        *find_slot(census, colours[i].rgb) = i + 1;
    return PS_OK;
}

static ps_status count_direct(ps_census *census, const ps_image *image) {
    const ps_rgba *pixels = (const ps_rgba *)image->pixels;
    size_t total = ps_image_pixel_count(image);
    ps_status status = grow(census);
    for (size_t i = 0; i < total && status == PS_OK; i++) {
        if (pixels[i].a < PS_OPAQUE_ALPHA) {
            census->clear_pixels++;
            continue;
        }
        uint32_t *slot = find_slot(census, ps_rgb(pixels[i]));
        if (*slot) {
            census->colours[*slot - 1].count++;
            continue;
        }
        if (census->count == PS_MAX_COLOURS)
            return PS_COLOUR_LIMIT;
        census->colours[census->count] = (ps_colour){ps_rgb(pixels[i]), -1, 1, ps_image_place(image, i)};
        *slot = ++census->count;
        if (census->count == census->slot_count / 2)
            status = grow(census);
    }
    return status;
}

/* Counts each index, and lists the first pixels of those that are used, in order. Returns how many are. */
static unsigned tally_indices(const uint8_t *pixels, size_t total, uint32_t counts[256], size_t firsts[256]) {
    /* Neighbours are mostly equal, and with one table each count would wait for the last. */
    uint32_t lanes[4][256] = {{0}};
    for (size_t i = 0; i + 4 <= total; i += 4) {
        lanes[0][pixels[i]]++;
        lanes[1][pixels[i + 1]]++;
        lanes[2][pixels[i + 2]]++;
        lanes[3][pixels[i + 3]]++;
    }
    for (size_t i = total - total % 4; i < total; i++)
        lanes[0][pixels[i]]++;
    unsigned used = 0;
    for (int index = 0; index < 256; index++) {
        counts[index] = lanes[0][index] + lanes[1][index] + lanes[2][index] + lanes[3][index];
        if (counts[index] == 0)
            continue;
        size_t first = (size_t)((const uint8_t *)memchr(pixels, index, total) - pixels);
        unsigned place = used++;
        for (; place > 0 && firsts[place - 1] > first; place--)
            firsts[place] = firsts[place - 1];
        firsts[place] = first;
    }
    return used;
}

static ps_status count_indexed(ps_census *census, const ps_image *image) {
    uint32_t counts[256];
    size_t firsts[256];
    unsigned used = tally_indices(image->pixels, ps_image_pixel_count(image), counts, firsts);
    if (used == 0)
        return PS_EMPTY;
    census->colours = malloc(used * sizeof *census->colours);
    if (!census->colours)
        return PS_NO_MEMORY;
    for (unsigned i = 0; i < used; i++) {
        uint8_t index = image->pixels[firsts[i]];
        if (image->palette[index].a < PS_OPAQUE_ALPHA)
            census->clear_pixels += counts[index];
        else
            census->colours[census->count++] = (ps_colour){ps_rgb(image->palette[index]), index,
                                                           counts[index], ps_image_place(image, firsts[i])};
    }
    return PS_OK;
}

ps_status ps_census_take(ps_census *census, const ps_image *image) {
    memset(census, 0, sizeof *census);
    return image->palette_size ? count_indexed(census, image) : count_direct(census, image);
}

void ps_census_free(ps_census *census) {
    free(census->colours);
    free(census->slots);
    memset(census, 0, sizeof *census);
}

void ps_census_apply(const ps_census *census, const ps_image *image, const uint8_t *colour_pens,
                     ps_pen *out) {
    size_t total = ps_image_pixel_count(image);
    if (image->palette_size) {
        ps_pen index_pens[256];
        for (unsigned i = 0; i < 256; i++)
            index_pens[i] = PS_CLEAR;
        for (unsigned i = 0; i < census->count; i++)
            index_pens[census->colours[i].index] = colour_pens[i];
        for (size_t i = 0; i < total; i++)
            out[i] = index_pens[image->pixels[i]];
        return;
    }
    const ps_rgba *pixels = (const ps_rgba *)image->pixels;
    for (size_t i = 0; i < total; i++)
        out[i] =
            pixels[i].a < PS_OPAQUE_ALPHA ? PS_CLEAR : colour_pens[*find_slot(census, ps_rgb(pixels[i])) - 1];
}
