/* Readers of art files. Each decodes bytes in memory to a new image, which the caller frees. On failure the
 * image is empty and `fault` may say more than the status does. */
#ifndef PHASESHIFT_ART_H
#define PHASESHIFT_ART_H

#include "image.h"

typedef struct {
    char detail[128]; /* may be empty */
    bool has_place;
    ps_place place;
} ps_art_fault;

/* Any PNG. Palette indices are kept, and samples are taken as stored, with no gamma. */
ps_status ps_read_png(const uint8_t *data, size_t size, ps_image *image, ps_art_fault *fault);

/* `height` rows of `width` characters with nothing between them. A dot is clear; 0-9, a-z and A-Z number the
 * `colour_count` (at most 62) colours of 0xRRGGBB. Any other character is PS_BAD_SAMPLE, with its place. */
ps_status ps_read_rows(const char *samples, unsigned width, unsigned height, const uint32_t *colours,
                       unsigned colour_count, ps_image *image, ps_art_fault *fault);

#endif
