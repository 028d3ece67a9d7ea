/* Frames of pens: art after its colours have been settled. */
#ifndef PHASESHIFT_SPRITE_H
#define PHASESHIFT_SPRITE_H

#include <stdint.h>

#include "status.h"

/* A pen number from 0 to 255, or PS_CLEAR. */
typedef uint16_t ps_pen;
enum { PS_CLEAR = 0x100 };

typedef struct {
    unsigned width, height, frame_count;
    const ps_pen *pens; /* row after row, frame after frame; the caller owns them */
} ps_sprite;

/* PS_OK if frames of this size and number are within the limits. */
ps_status ps_sprite_validate_size(unsigned width, unsigned height, unsigned frame_count);

/* Checks the size, and that every pen is clear or below `pen_count`. On PS_BAD_PEN, `place` (which may be
 * NULL) receives the first pixel at fault. */
ps_status ps_sprite_validate(const ps_sprite *sprite, unsigned pen_count, ps_place *place);

/* The first pen of a frame. */
const ps_pen *ps_sprite_frame(const ps_sprite *sprite, unsigned frame);

#endif
