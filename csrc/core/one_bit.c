/* Which colours are ink on a one-bit screen. */
#include "phaseshift/colour.h"

enum { NEAR_IDENTICAL = 16, NEAR_BLACK = 32 };

/* The box in colour space that holds a group of colours. */
typedef struct {
    int low[3], high[3];
    bool used;
} colour_box;

static int channel(uint32_t rgb, int which) {
    return (int)(rgb >> 8 * which & 0xFF);
}

static void box_add(colour_box *box, uint32_t rgb) {
    for (int which = 0; which < 3; which++) {
        int level = channel(rgb, which);
        if (!box->used || level < box->low[which])
            box->low[which] = level;
        if (!box->used || level > box->high[which])
            box->high[which] = level;
    }
    box->used = true;
}

static bool box_is_one_colour(const colour_box *box) {
    for (int which = 0; which < 3; which++)
        if (box->high[which] - box->low[which] > NEAR_IDENTICAL)
            return false;
    return true;
}

static bool merges_with(colour_box box, uint32_t rgb) {
    box_add(&box, rgb);
    return box_is_one_colour(&box);
}

static bool near_black(uint32_t rgb) {
    return channel(rgb, 0) < NEAR_BLACK && channel(rgb, 1) < NEAR_BLACK && channel(rgb, 2) < NEAR_BLACK;
}

unsigned ps_luma(uint32_t rgb) {
    return (unsigned)(299 * channel(rgb, 2) + 587 * channel(rgb, 1) + 114 * channel(rgb, 0));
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
