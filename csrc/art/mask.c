/* Masks that are drawn as pictures of their own. */
#include <stdlib.h>
#include <string.h>

#include "phaseshift/art.h"
#include "phaseshift/colour.h"

static bool is_clear(ps_rgba colour) {
    return colour.a < PS_OPAQUE_ALPHA;
}

static bool alike(ps_rgba first, ps_rgba second) {
    if (is_clear(first) || is_clear(second))
        return is_clear(first) == is_clear(second);
    return ps_colour_gap(ps_rgb(first), ps_rgb(second)) <= PS_NEAR_IDENTICAL;
}

static bool same_size(const ps_image *image, const ps_image *mask) {
    return image->pixels && image->width == mask->width && image->height == mask->height &&
           image->frame_count == mask->frame_count;
}

/* The darkest colour if there is another besides; otherwise clear. */
static ps_rgba paper_of(const ps_image *image) {
    ps_rgba darkest = {0, 0, 0, 0};
    size_t count = ps_image_pixel_count(image);
    for (size_t i = 0; i < count; i++) {
        ps_rgba colour = ps_image_colour(image, i);
        if (!is_clear(colour) && (is_clear(darkest) || ps_luma(ps_rgb(colour)) < ps_luma(ps_rgb(darkest))))
            darkest = colour;
    }
    for (size_t i = 0; i < count; i++)
        if (!is_clear(ps_image_colour(image, i)) && !alike(ps_image_colour(image, i), darkest))
            return darkest;
    return (ps_rgba){0, 0, 0, 0};
}

static bool is_ink(ps_rgba drawn, ps_rgba paper, const uint32_t *inks, unsigned ink_count) {
    if (is_clear(drawn))
        return false;
    if (!ink_count)
        return !alike(drawn, paper) && ps_colour_gap(ps_rgb(drawn), 0) >= PS_NEAR_BLACK;
    uint8_t pen;
    ps_one_bit_named(&(ps_colour){.rgb = ps_rgb(drawn)}, 1, inks, ink_count, &pen);
    return pen;
}

/* Whether more than three quarters of the mask's edge are in this state. */
static bool surrounds(const ps_image *mask, ps_rgba state) {
    size_t edge = 0, held = 0;
    for (size_t line = 0; line < (size_t)mask->height * mask->frame_count; line++) {
        size_t y = line % mask->height;
        unsigned step = y == 0 || y + 1 == mask->height || mask->width == 1 ? 1 : mask->width - 1;
        for (unsigned x = 0; x < mask->width; x += step, edge++)
            held += alike(ps_image_colour(mask, line * mask->width + x), state);
    }
    return held * 4 > edge * 3;
}

ps_status ps_mask_examine(const ps_image *image, const ps_image *mask, const uint32_t *inks,
                          unsigned ink_count, ps_mask_survey *survey) {
    memset(survey, 0, sizeof *survey);
    if (!same_size(image, mask))
        return PS_BAD_ARGUMENT;
    ps_rgba paper = paper_of(image), *states = survey->states;
    bool has_other[2] = {false, false};
    states[0] = states[1] = ps_image_colour(mask, 0);
    for (size_t i = 0, count = ps_image_pixel_count(image); i < count && !survey->has_third; i++) {
        ps_rgba drawn = ps_image_colour(image, i), masking = ps_image_colour(mask, i);
        int state = !alike(masking, states[0]);
        if (state && alike(states[0], states[1]))
            states[1] = masking;
        if (!alike(masking, states[state])) {
            survey->has_third = true;
            survey->third = ps_image_place(mask, i);
        }
        if (!is_ink(drawn, paper, inks, ink_count)) {
            has_other[state] = true;
        } else if (!survey->has_ink[state]) {
            survey->has_ink[state] = true;
            survey->ink[state] = ps_image_place(image, i);
        }
    }
    /* A dark figure on a light ground looks the same as a light one with a hole in it. */
    survey->ink_is_ground = !ink_count && !is_clear(paper) && !has_other[0] && surrounds(mask, states[0]);
    return PS_OK;
}

ps_status ps_mask_apply(ps_image *image, const ps_image *mask, ps_rgba solid) {
    if (!same_size(image, mask))
        return PS_BAD_ARGUMENT;
    size_t count = ps_image_pixel_count(image);
    uint8_t *hidden = malloc(count);
    if (!hidden)
        return PS_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        hidden[i] = !alike(ps_image_colour(mask, i), solid);
    ps_status status = ps_image_hide(image, hidden);
    free(hidden);
    return status;
}
