/* Which colours are ink on a one-bit screen. */
#include <stdlib.h>

#include "phaseshift/colour.h"

/* The box in colour space that holds a group of colours. */
typedef struct {
    int low[3], high[3];
    bool used;
} colour_box;

unsigned ps_colour_gap(uint32_t rgb, uint32_t other) {
    int most = 0;
    for (int which = 0; which < 3; which++) {
        int gap = abs(ps_channel(rgb, which) - ps_channel(other, which));
        if (gap > most)
            most = gap;
    }
    return (unsigned)most;
}

static void box_add(colour_box *box, uint32_t rgb) {
    for (int which = 0; which < 3; which++) {
        int level = ps_channel(rgb, which);
        if (!box->used || level < box->low[which])
            box->low[which] = level;
        if (!box->used || level > box->high[which])
            box->high[which] = level;
    }
    box->used = true;
}

static bool box_is_one_colour(const colour_box *box) {
    for (int which = 0; which < 3; which++)
        if (box->high[which] - box->low[which] > PS_NEAR_IDENTICAL)
            return false;
    return true;
}

static bool merges_with(colour_box box, uint32_t rgb) {
    box_add(&box, rgb);
    return box_is_one_colour(&box);
}

static bool near_black(uint32_t rgb) {
    return ps_channel(rgb, 0) < PS_NEAR_BLACK && ps_channel(rgb, 1) < PS_NEAR_BLACK &&
           ps_channel(rgb, 2) < PS_NEAR_BLACK;
}

unsigned ps_luma(uint32_t rgb) {
    return (unsigned)(299 * ps_channel(rgb, 2) + 587 * ps_channel(rgb, 1) + 114 * ps_channel(rgb, 0));
}

static bool lighter(uint32_t rgb, uint32_t other) {
    return ps_luma(rgb) != ps_luma(other) ? ps_luma(rgb) > ps_luma(other) : rgb > other;
}

bool ps_one_bit_pens(const ps_colour *colours, unsigned count, uint8_t *colour_pens) {
    uint32_t lightest = 0;
    for (unsigned i = 0; i < count; i++)
        if (!near_black(colours[i].rgb) && (lightest == 0 || lighter(colours[i].rgb, lightest)))
            lightest = colours[i].rgb;
    colour_box seed = {{0}, {0}, false};
    colour_box ink = seed;
    colour_box off = seed;
    box_add(&seed, lightest);
    for (unsigned i = 0; i < count; i++) {
        uint32_t rgb = colours[i].rgb;
        colour_pens[i] = !near_black(rgb) && merges_with(seed, rgb);
        if (!near_black(rgb))
            box_add(colour_pens[i] ? &ink : &off, rgb);
    }

    /* Black beside another colour that is off makes a third, unless that colour is a shade of the black. */
    bool has_black = false;
    bool black_joins_off = false;
    for (unsigned i = 0; i < count; i++) {
        has_black |= near_black(colours[i].rgb);
        black_joins_off |= near_black(colours[i].rgb) && merges_with(off, colours[i].rgb);
    }
    return box_is_one_colour(&ink) && box_is_one_colour(&off) && has_black == black_joins_off;
}

void ps_one_bit_named(const ps_colour *colours, unsigned count, const uint32_t *ink, unsigned ink_count,
                      uint8_t *colour_pens) {
    for (unsigned i = 0; i < count; i++) {
        colour_pens[i] = 0;
        for (unsigned named = 0; named < ink_count; named++)
            colour_pens[i] |= ps_colour_gap(colours[i].rgb, ink[named]) <= PS_NEAR_IDENTICAL;
    }
}

static unsigned brightness(uint32_t rgb) {
    return near_black(rgb) ? 0 : 1 + ps_luma(rgb) / 1001;
}

/* Otsu's method: the parting that leaves the two groups' means furthest apart, weighted by their sizes. */
void ps_one_bit_reduce(const ps_colour *colours, unsigned count, uint8_t *colour_pens) {
    uint64_t pixels[256] = {0};
    uint64_t light = 0;
    uint64_t light_sum = 0;
    for (unsigned i = 0; i < count; i++) {
        pixels[brightness(colours[i].rgb)] += colours[i].count;
        light += colours[i].count;
        light_sum += (uint64_t)colours[i].count * brightness(colours[i].rgb);
    }
    uint64_t dark = 0;
    uint64_t dark_sum = 0;
    double best = 0;
    unsigned lightest_off = 0;
    for (unsigned level = 0; level < 256; level++) {
        dark += pixels[level];
        dark_sum += pixels[level] * level;
        light -= pixels[level];
        light_sum -= pixels[level] * level;
        if (dark == 0 || light == 0)
            continue;
        double apart = (double)light_sum / (double)light - (double)dark_sum / (double)dark;
        double score = apart * apart * (double)dark * (double)light;
        if (score > best) {
            best = score;
            lightest_off = level;
        }
    }
    for (unsigned i = 0; i < count; i++)
        colour_pens[i] = brightness(colours[i].rgb) > lightest_off;
}
