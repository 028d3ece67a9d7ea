/* Snapping colours to a machine, and matching them to a palette. */
#include "phaseshift/palette.h"

#include <stdlib.h>

static unsigned intensity(const ps_gamut *gamut, unsigned level) {
    return (level * 255 + gamut->top_level / 2) / gamut->top_level;
}

void ps_gamut_set_bits(ps_gamut *gamut, unsigned bits) {
    gamut->count = 0;
    gamut->top_level = (1U << bits) - 1;
    for (unsigned value = 0; value < 256; value++) {
        gamut->level_of[value] = (uint8_t)((value * gamut->top_level + 127) / 255);
        gamut->exact[value] = intensity(gamut, gamut->level_of[value]) == value;
    }
    for (unsigned level = 0; level <= gamut->top_level; level++) {
        gamut->level_of[level << (8 - bits)] = (uint8_t)level;
        gamut->exact[level << (8 - bits)] = true;
    }
}

uint32_t ps_colour_distance(uint32_t rgb, uint32_t other) {
    static const int weights[3] = {2, 4, 3};
    int sum = 0;
    for (int which = 0; which < 3; which++) {
        int difference = ps_channel(rgb, which) - ps_channel(other, which);
        sum += weights[which] * difference * difference;
    }
    return (uint32_t)sum;
}

static uint32_t as_seen(const ps_gamut *gamut, uint32_t rgb) {
    return gamut->by_brightness ? (ps_luma(rgb) + 500) / 1000 * 0x010101 : rgb;
}

unsigned ps_nearest_colour(const uint32_t *colours, unsigned count, uint32_t rgb) {
    unsigned best = 0;
    uint32_t least = UINT32_MAX;
    for (unsigned i = 0; i < count; i++) {
        uint32_t distance = ps_colour_distance(rgb, colours[i]);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static ps_snapped snap_to_list(const ps_gamut *gamut, uint32_t rgb) {
    unsigned best = ps_nearest_colour(gamut->spellings, gamut->spelling_count, rgb);
    unsigned number = best % gamut->count;
    return (ps_snapped){gamut->spellings[number], number, ps_colour_gap(rgb, gamut->spellings[best])};
}

ps_snapped ps_gamut_snap(const ps_gamut *gamut, uint32_t rgb) {
    if (gamut->count)
        return snap_to_list(gamut, as_seen(gamut, rgb));
    ps_snapped snapped = {0, 0, 0};
    for (int which = 0; which < 3; which++) {
        int value = ps_channel(rgb, which);
        unsigned shown = intensity(gamut, gamut->level_of[value]);
        unsigned gap = gamut->exact[value] ? 0 : (unsigned)abs(value - (int)shown);
        snapped.rgb |= shown << 8 * which;
        snapped.number |= (uint32_t)gamut->level_of[value] << 8 * which;
        if (gap > snapped.gap)
            snapped.gap = gap;
    }
    return snapped;
}

uint32_t ps_gamut_meant(const ps_gamut *gamut, uint32_t rgb) {
    ps_snapped snapped = ps_gamut_snap(gamut, rgb);
    return snapped.gap == 0 ? snapped.rgb : as_seen(gamut, rgb);
}

/* The pen that holds exactly this colour, or -1. */
static int exact_pen(const ps_palette *palette, const ps_colour *colour) {
    if (colour->index >= 0 && (unsigned)colour->index < palette->count &&
        palette->drawn[colour->index] == colour->rgb)
        return colour->index;
    for (unsigned pen = 0; pen < palette->count; pen++)
        if (palette->drawn[pen] == colour->rgb)
            return (int)pen;
    return -1;
}

/* Returns whether the pen is close: what the colour would snap to anyway, or near-identical to one that the
 * machine cannot show exactly. */
static bool nearest_pen(const ps_palette *palette, const ps_gamut *gamut, uint32_t rgb, uint8_t *best) {
    uint32_t meant = ps_gamut_meant(gamut, rgb);
    ps_snapped snapped = ps_gamut_snap(gamut, rgb);
    uint32_t least = UINT32_MAX;
    bool close = false;
    *best = 0;
    for (unsigned pen = 0; pen < palette->count; pen++) {
        if (palette->drawn[pen] == PS_NO_COLOUR)
            continue;
        uint32_t distance = ps_colour_distance(meant, palette->shown[pen]);
        if (palette->drawn[pen] != palette->shown[pen] &&
            ps_colour_distance(rgb, palette->drawn[pen]) < distance)
            distance = ps_colour_distance(rgb, palette->drawn[pen]);
        if (distance < least) {
            least = distance;
            *best = (uint8_t)pen;
            close = snapped.rgb == palette->shown[pen] ||
                    (snapped.gap > 0 && ps_colour_gap(rgb, palette->drawn[pen]) <= PS_NEAR_IDENTICAL);
        }
    }
    return close;
}

unsigned ps_palette_match(const ps_palette *palette, const ps_gamut *gamut, const ps_colour *colours,
                          unsigned count, uint8_t *colour_pens) {
    unsigned first_far = count;
    for (unsigned i = 0; i < count; i++) {
        int pen = exact_pen(palette, &colours[i]);
        if (pen >= 0)
            colour_pens[i] = (uint8_t)pen;
        else if (!nearest_pen(palette, gamut, colours[i].rgb, &colour_pens[i]) && first_far == count)
            first_far = i;
    }
    return first_far;
}
