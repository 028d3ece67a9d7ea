/* Pre-shifted banks: every phase of every frame, in a machine's layout. */
#ifndef PHASESHIFT_BANK_H
#define PHASESHIFT_BANK_H

#include <stddef.h>

#include "layout.h"
#include "sprite.h"

/* The measurements of a bank. Phases follow each other, frame after frame, with no pointers. */
typedef struct {
    ps_layout layout;
    unsigned width, height, frame_count;
    unsigned phases;
    unsigned phase_step; /* pixels from one stored phase to the next */
    unsigned columns;    /* units in a row of any phase, padding included */
    size_t phase_size, frame_size, size;

    /* Byte distances within a phase. Rows and columns are counted in stored order. */
    size_t row_stride, column_stride, plane_stride;
    size_t mask_plane_stride; /* 0 where one mask serves all planes */
    size_t image_offset;      /* the mask is at 0 */
} ps_bank;

/* Measures the bank for a sprite's size; its pens are not read. `phases` is a power of two up to the
 * pixels in a unit, or 0 for all of them. On failure `bank` is untouched. */
ps_status ps_bank_plan(ps_bank *bank, const ps_layout *layout, const ps_sprite *sprite, unsigned phases);

/* Writes `bank->size` bytes to the caller's `out`. On failure `out` is untouched. */
ps_status ps_bank_pack(const ps_bank *bank, const ps_sprite *sprite, uint8_t *out, size_t out_size);

/* Where the mask (or, with no mask, the image) of a unit lies within its phase. `row` and `column` count
 * from the top left, whatever the stored order. */
size_t ps_bank_unit_offset(const ps_bank *bank, unsigned row, unsigned column);

/* Reads one stored phase back into `out`: `height` rows of `columns` units' worth of pens. A bank with no
 * mask has no clear pixels. `phase` counts stored phases from 0. */
ps_status ps_bank_unpack(const ps_bank *bank, const uint8_t *bytes, unsigned frame, unsigned phase,
                         ps_pen *out, size_t out_count);

#endif
