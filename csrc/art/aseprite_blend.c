/* Blend modes. The formulas are those of the W3C's Compositing and Blending, with Aseprite's rounding. */
#include <stdlib.h>

#include "aseprite.h"

static int floor_256th(int value) {
    return value >= 0 ? value / 256 : -((255 - value) / 256);
}

int ps_aseprite_scale(int first, int second) {
    int product = first * second + 128;
    return floor_256th(product + floor_256th(product));
}

/* `part` as a fraction of `whole`, out of 255 and no more. */
static int ratio(int part, int whole) {
    return part == 0 ? 0 : part >= whole ? 255 : (part * 255 + whole / 2) / whole;
}

static int screen(int back, int front) {
    return back + front - ps_aseprite_scale(back, front);
}

static int hard_light(int back, int front) {
    return front < 128 ? ps_aseprite_scale(back, front * 2) : screen(back, front * 2 - 255);
}

/* Newton's method, for values from 1/4 to 1, which spares users of the library a link to libm. */
static double square_root(double value) {
    double root = 1;
    for (int i = 0; i < 6; i++)
        root = (root + value / root) / 2;
    return root;
}

static int soft_light(double back, double front) {
    double lifted = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : square_root(back);
    double change = (2 * front - 1) * (front <= 0.5 ? back * (1 - back) : lifted - back);
    return (int)((back + change) * 255 + 0.5);
}

static int mix_channel(int back, int front, ase_mode mode) {
    switch (mode) {
    case ASE_MULTIPLY:
        return ps_aseprite_scale(back, front);
    case ASE_SCREEN:
        return screen(back, front);
    case ASE_OVERLAY:
        return hard_light(front, back);
    case ASE_DARKEN:
        return back < front ? back : front;
    case ASE_LIGHTEN:
        return back > front ? back : front;
    case ASE_DODGE:
        return ratio(back, 255 - front);
    case ASE_BURN:
        return 255 - ratio(255 - back, front);
    case ASE_HARD_LIGHT:
        return hard_light(back, front);
    case ASE_SOFT_LIGHT:
        return soft_light(back / 255.0, front / 255.0);
    case ASE_DIFFERENCE:
        return abs(back - front);
    case ASE_EXCLUSION:
        return back + front - 2 * ps_aseprite_scale(back, front);
    case ASE_ADDITION:
        return back + front > 255 ? 255 : back + front;
    case ASE_SUBTRACT:
        return back > front ? back - front : 0;
    default:
        return ratio(back, front);
    }
}

typedef struct {
    double of[3]; /* red, green and blue, from 0 to 1 */
} shade;

static double luminosity(shade colour) {
    return 0.3 * colour.of[0] + 0.59 * colour.of[1] + 0.11 * colour.of[2];
}

/* Of equal channels, these two give the last. */
static int lowest(shade colour) {
    int other = colour.of[1] < colour.of[2] ? 1 : 2;
    return colour.of[0] < colour.of[other] ? 0 : other;
}

static int highest(shade colour) {
    int other = colour.of[1] > colour.of[2] ? 1 : 2;
    return colour.of[0] > colour.of[other] ? 0 : other;
}

/* Where channels are equal this may also be the lowest or highest. Aseprite's exports show the same. */
static int middle(shade colour) {
    bool red_over_green = colour.of[0] > colour.of[1], green_over_blue = colour.of[1] > colour.of[2];
    if (red_over_green == green_over_blue)
        return 1;
    return (red_over_green ? colour.of[0] > colour.of[2] : colour.of[2] > colour.of[0]) ? 2 : 0;
}

static shade with_saturation_of(shade colour, shade model) {
    double wanted = model.of[highest(model)] - model.of[lowest(model)];
    int low = lowest(colour), between = middle(colour), high = highest(colour);
    double range = colour.of[high] - colour.of[low];
    colour.of[between] = range > 0 ? (colour.of[between] - colour.of[low]) * wanted / range : 0;
    colour.of[high] = range > 0 ? wanted : 0;
    colour.of[low] = 0;
    return colour;
}

static shade with_luminosity_of(shade colour, shade model) {
    double change = luminosity(model) - luminosity(colour);
    for (int i = 0; i < 3; i++)
        colour.of[i] += change;
    double level = luminosity(colour), low = colour.of[lowest(colour)], high = colour.of[highest(colour)];
    for (int i = 0; i < 3; i++) {
        if (low < 0 && level > low)
            colour.of[i] = level + (colour.of[i] - level) * level / (level - low);
        if (high > 1 && high > level)
            colour.of[i] = level + (colour.of[i] - level) * (1 - level) / (high - level);
    }
    return colour;
}

static uint8_t level_of(double fraction) {
    return (uint8_t)(fraction <= 0 ? 0 : fraction >= 1 ? 255 : fraction * 255);
}

static ps_rgba mix(ps_rgba backdrop, ps_rgba source, ase_mode mode) {
    if (mode < ASE_HUE || mode > ASE_LUMINOSITY)
        return (ps_rgba){(uint8_t)mix_channel(backdrop.r, source.r, mode),
                         (uint8_t)mix_channel(backdrop.g, source.g, mode),
                         (uint8_t)mix_channel(backdrop.b, source.b, mode), source.a};
    shade back = {{backdrop.r / 255.0, backdrop.g / 255.0, backdrop.b / 255.0}};
    shade front = {{source.r / 255.0, source.g / 255.0, source.b / 255.0}};
    shade mixed = mode == ASE_HUE || mode == ASE_COLOUR ? front : back;
    if (mode == ASE_HUE || mode == ASE_SATURATION)
        mixed = with_saturation_of(mixed, mode == ASE_HUE ? back : front);
    mixed = with_luminosity_of(mixed, mode == ASE_LUMINOSITY ? front : back);
    return (ps_rgba){level_of(mixed.of[0]), level_of(mixed.of[1]), level_of(mixed.of[2]), source.a};
}

static ps_rgba over(ps_rgba back, ps_rgba front, int cover) {
    if (back.a == 0)
        return (ps_rgba){front.r, front.g, front.b, (uint8_t)cover};
    int alpha = screen(back.a, cover);
    return (ps_rgba){(uint8_t)(back.r + (front.r - back.r) * cover / alpha),
                     (uint8_t)(back.g + (front.g - back.g) * cover / alpha),
                     (uint8_t)(back.b + (front.b - back.b) * cover / alpha), (uint8_t)alpha};
}

static ps_rgba towards(ps_rgba from, ps_rgba to, int share) {
    return (ps_rgba){(uint8_t)(from.r + ps_aseprite_scale(to.r - from.r, share)),
                     (uint8_t)(from.g + ps_aseprite_scale(to.g - from.g, share)),
                     (uint8_t)(from.b + ps_aseprite_scale(to.b - from.b, share)), from.a};
}

ps_rgba ps_aseprite_blend(ps_rgba backdrop, ps_rgba source, int opacity, ase_mode mode) {
    int cover = ps_aseprite_scale(source.a, opacity);
    ps_rgba plain = over(backdrop, source, cover);
    if (mode == ASE_NORMAL || backdrop.a == 0)
        return plain;
    /* The mode counts only as far as there is something behind. */
    ps_rgba blended = over(backdrop, mix(backdrop, source, mode), cover);
    return towards(towards(plain, blended, backdrop.a), blended, ps_aseprite_scale(backdrop.a, cover));
}
