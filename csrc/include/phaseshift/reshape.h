/* Mirrored and trimmed copies of an image. The caller frees `out`, whatever the result. */
#ifndef PHASESHIFT_RESHAPE_H
#define PHASESHIFT_RESHAPE_H

#include "image.h"

typedef enum { PS_LEFT_TO_RIGHT, PS_TOP_TO_BOTTOM } ps_flip;

/* Gives `out` the image's frames, and then each of them flipped. */
ps_status ps_image_mirror(const ps_image *image, ps_flip flip, ps_image *out);

typedef struct {
    unsigned x, y;
} ps_corner;

/* Cuts each frame's clear borders off, to the one size that holds any frame. `corners` receives, for each
 * frame, where its new top left pixel lay, which is a multiple of `step`. */
ps_status ps_image_trim(const ps_image *image, ps_corner step, ps_corner *corners, ps_image *out);

#endif
