/* From a signed pixel position to the part of a bank that is drawn. */
#ifndef PHASESHIFT_CLIP_H
#define PHASESHIFT_CLIP_H

#include <stdbool.h>
#include <stdint.h>

#include "bank.h"

typedef struct {
    int32_t unit;   /* rounded down: pixel -1 is in unit -1 */
    unsigned phase; /* pixels into that unit, rounded down to a multiple of the phase step */
} ps_split;

/* `unit_pixels` and `phase_step` are at least 1. */
ps_split ps_split_position(int32_t x, unsigned unit_pixels, unsigned phase_step);

/* What survives of a run along one axis. */
typedef struct {
    int32_t start;
    unsigned length;
    unsigned skip; /* cut from the front of the run */
} ps_span;

/* Clips `length` items from `start` to the `limit_length` from `limit_start`. False if none survive. */
bool ps_clip_axis(int32_t start, unsigned length, int32_t limit_start, unsigned limit_length, ps_span *out);

/* In pixels. The left and right edges lie on unit boundaries. */
typedef struct {
    uint16_t x, y, width, height;
} ps_window;

/* The padded footprint that is inside a window. */
typedef struct {
    unsigned phase; /* in pixels */
    ps_span columns, rows;
    size_t source_skip;   /* bytes from the start of the phase to the top left unit drawn */
    size_t source_stride; /* bytes between stored rows, which clipping never changes */
} ps_cut;

/* False if nothing of the footprint at (x, y) is inside the window. */
bool ps_clip(const ps_bank *bank, ps_window window, int32_t x, int32_t y, ps_cut *out);

/* One axis of logical coordinates: a byte that counts in steps of `scale` pixels, with the screen in the
 * middle of its range so that a sprite can leave on either side. */
typedef struct {
    uint8_t scale;
    uint8_t origin; /* the logical coordinate of pixel 0 */
} ps_logical;

/* Centres a screen `pixels` long. PS_BAD_ARGUMENT if it is longer than 256 steps. */
ps_status ps_logical_centre(ps_logical *axis, unsigned pixels, uint8_t scale);

/* The pixel position to give to ps_clip or ps_draw. */
int32_t ps_logical_pixel(ps_logical axis, uint8_t coordinate);

#endif
