/* Choosing a few of a machine's colours for art that has too many. Colours are added where they remove the
 * most error, then moved to the middle of those that they serve. All is in whole numbers and in the order of
 * the histogram's cells, so the result is the same everywhere. */
#include <stdlib.h>

#include "phaseshift/palette.h"

enum { MOST_ROUNDS = 16 };

typedef struct {
    uint32_t rgb, snapped;
    uint32_t error; /* its distance from the nearest colour chosen so far */
    uint64_t weight;
} point;

typedef struct {
    point *points;
    unsigned point_count;
    uint32_t *chosen;
    unsigned count;
} reduction;

void ps_histogram_add(ps_histogram *histogram, const ps_gamut *gamut, const ps_colour *colours,
                      unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        uint32_t rgb = ps_gamut_meant(gamut, colours[i].rgb);
        uint32_t cell = (rgb >> 9 & 0x7C00) | (rgb >> 6 & 0x3E0) | (rgb >> 3 & 0x1F);
        histogram->cells[cell].pixels += colours[i].count;
        for (int which = 0; which < 3; which++)
            histogram->cells[cell].sums[which] +=
                (uint64_t)colours[i].count * (uint64_t)ps_channel(rgb, which);
    }
}

static uint32_t mean(const uint64_t sums[3], uint64_t weight) {
    uint32_t rgb = 0;
    for (int which = 0; which < 3; which++)
        rgb |= (uint32_t)((sums[which] + weight / 2) / weight) << 8 * which;
    return rgb;
}

/* About the square root of the pixels, so that an eye or a highlight holds out against a large flat area. */
static uint64_t weight_of(uint64_t pixels) {
    uint64_t square = pixels * 16;
    uint64_t root = square;
    while (root > square / root)
        root = (root + square / root) / 2;
    return root;
}

static bool is_chosen(const reduction *self, uint32_t rgb) {
    for (unsigned i = 0; i < self->count; i++)
        if (self->chosen[i] == rgb)
            return true;
    return false;
}

static void choose(reduction *self, uint32_t rgb) {
    self->chosen[self->count++] = rgb;
    for (unsigned i = 0; i < self->point_count; i++) {
        uint32_t distance = ps_colour_distance(self->points[i].rgb, rgb);
        if (distance < self->points[i].error)
            self->points[i].error = distance;
    }
}

/* The point that gains most from a colour of its own, or NULL if none gains. */
static const point *neediest(const reduction *self) {
    const point *best = NULL;
    uint64_t most = 0;
    for (const point *at = self->points; at < self->points + self->point_count; at++) {
        uint32_t least = ps_colour_distance(at->rgb, at->snapped);
        uint64_t gain = at->error > least ? (at->error - least) * at->weight : 0;
        if (gain > most) {
            most = gain;
            best = at;
        }
    }
    return best;
}

/* Returns whether any colour moved. */
static bool recentre(reduction *self, const ps_gamut *gamut, unsigned locked) {
    uint64_t sums[PS_MAX_PENS][3] = {{0}};
    uint64_t weights[PS_MAX_PENS] = {0};
    for (const point *at = self->points; at < self->points + self->point_count; at++) {
        unsigned nearest = ps_nearest_colour(self->chosen, self->count, at->rgb);
        weights[nearest] += at->weight;
        for (int which = 0; which < 3; which++)
            sums[nearest][which] += at->weight * (uint64_t)ps_channel(at->rgb, which);
    }
    bool moved = false;
    for (unsigned i = locked; i < self->count; i++) {
        if (weights[i] == 0)
            continue;
        uint32_t middle = mean(sums[i], weights[i]);
        uint32_t rgb = ps_gamut_snap(gamut, middle).rgb;
        if (ps_colour_distance(middle, rgb) < ps_colour_distance(middle, self->chosen[i]) &&
            !is_chosen(self, rgb)) {
            self->chosen[i] = rgb;
            moved = true;
        }
    }
    return moved;
}

ps_status ps_histogram_reduce(const ps_histogram *histogram, const ps_gamut *gamut, unsigned most,
                              uint32_t *chosen, unsigned *count) {
    unsigned locked = *count;
    if (most > PS_MAX_PENS || locked > most)
        return PS_BAD_ARGUMENT;
    reduction self = {malloc(PS_HISTOGRAM_CELLS * sizeof(point)), 0, chosen, 0};
    if (!self.points)
        return PS_NO_MEMORY;
    for (unsigned cell = 0; cell < PS_HISTOGRAM_CELLS; cell++) {
        uint64_t pixels = histogram->cells[cell].pixels;
        if (pixels) {
            uint32_t rgb = mean(histogram->cells[cell].sums, pixels);
            self.points[self.point_count++] =
                (point){rgb, ps_gamut_snap(gamut, rgb).rgb, UINT32_MAX, weight_of(pixels)};
        }
    }
    for (unsigned i = 0; i < locked; i++)
        choose(&self, chosen[i]);
    for (const point *next = neediest(&self); next && self.count < most; next = neediest(&self))
        choose(&self, next->snapped);
    /* With a pen for every colour that the art snaps to, there is nothing to improve. */
    bool unsettled = neediest(&self) != NULL;
    for (unsigned round = 0; unsettled && round < MOST_ROUNDS; round++)
        unsettled = recentre(&self, gamut, locked);
    free(self.points);
    *count = self.count;
    return PS_OK;
}
