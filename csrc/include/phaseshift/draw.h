/* The reference draw: what every renderer must put on the screen. */
#ifndef PHASESHIFT_DRAW_H
#define PHASESHIFT_DRAW_H

#include "clip.h"

typedef enum {
    PS_BLEND_MASK,  /* opaque pixels replace the background */
    PS_BLEND_STAMP, /* every unit that the shifted sprite reaches is replaced; clear pixels become pen 0 */
    PS_BLEND_XOR,
    PS_BLEND_OR
} ps_blend;

/* A picture of one pen a byte, row after row. The caller owns the pens. */
typedef struct {
    unsigned width, height;
    uint8_t *pens;
} ps_canvas;

/* Draws a frame from a bank's bytes at (x, y), clipped to the window. PS_BAD_ARGUMENT, with nothing drawn,
 * if there is no such frame, or the window leaves the canvas or has a side inside a unit. */
ps_status ps_draw(const ps_bank *bank, const uint8_t *bytes, unsigned frame, ps_blend blend, int32_t x,
                  int32_t y, ps_window window, ps_canvas canvas);

#endif
