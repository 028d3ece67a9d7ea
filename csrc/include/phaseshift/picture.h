/* Pictures for people to look at: pens painted in a machine's colours, and saved as PNG. */
#ifndef PHASESHIFT_PICTURE_H
#define PHASESHIFT_PICTURE_H

#include "image.h"
#include "sprite.h"

typedef struct {
    unsigned left, top;
    unsigned across, down;         /* pixels of the picture for each pen */
    ps_rgba colours[PS_CLEAR + 1]; /* of each pen, and of clear; one with no alpha is not painted */
} ps_brush;

/* Paints the first frame on an image of direct colour. PS_BAD_ARGUMENT, with nothing painted, if it would not
 * fit. */
ps_status ps_picture_paint(ps_image *picture, const ps_sprite *sprite, const ps_brush *brush);

/* Encodes an image of direct colour, with a text chunk that names phaseshift as its maker. The caller frees
 * `*data`, which is NULL on failure. */
ps_status ps_write_png(const ps_image *picture, uint8_t **data, size_t *size);

#endif
