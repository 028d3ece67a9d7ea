/* Art as it was drawn: frames of colours. Every reader gives this type. */
#ifndef PHASESHIFT_IMAGE_H
#define PHASESHIFT_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "status.h"

/* A pixel whose alpha is under this is clear. */
enum { PS_OPAQUE_ALPHA = 128 };

typedef struct {
    uint8_t r, g, b, a;
} ps_rgba;

typedef struct {
    unsigned width, height, frame_count;
    unsigned palette_size; /* 0 for direct colour */
    ps_rgba palette[256];
    uint8_t *pixels; /* an index or a ps_rgba each; row after row, frame after frame; owned by the image */
} ps_image;

/* Whether an image of this size is inside the limits. */
ps_status ps_image_validate_size(unsigned width, unsigned height, unsigned frame_count);

/* Checks the limits, then allocates zeroed pixels and a zeroed palette. On failure `image` is empty.
 * Either way it may be given to ps_image_free. */
ps_status ps_image_create(ps_image *image, unsigned width, unsigned height, unsigned frame_count,
                          unsigned palette_size);

/* Frees the pixels and leaves the image empty. */
void ps_image_free(ps_image *image);

/* Bytes of one pixel: 1 or 4. */
size_t ps_image_pixel_size(const ps_image *image);

/* Pixels in all frames. */
size_t ps_image_pixel_count(const ps_image *image);

/* The frame and position of the pixel that is `offset` pixels from the first. */
ps_place ps_image_place(const ps_image *image, size_t offset);

/* The colour at a place inside the image. */
ps_rgba ps_image_pixel(const ps_image *image, ps_place place);

/* The colour of the pixel that is `offset` pixels from the first. */
static inline ps_rgba ps_image_colour(const ps_image *image, size_t offset) {
    return image->palette_size ? image->palette[image->pixels[offset]]
                               : ((const ps_rgba *)image->pixels)[offset];
}

/* A colour as 0xRRGGBB. */
static inline uint32_t ps_rgb(ps_rgba colour) {
    return (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
}

/* Makes every pixel of exactly this 0xRRGGBB clear. False if no pixel or palette entry has it. */
bool ps_image_clear_colour(ps_image *image, uint32_t rgb);

/* Makes one palette entry clear. PS_BAD_ARGUMENT if the image has no such entry. */
ps_status ps_image_clear_index(ps_image *image, unsigned index);

/* Replaces indices with their colours. On failure the image is unchanged. */
ps_status ps_image_make_direct(ps_image *image);

/* Clears each pixel whose byte in `hidden` is not zero. Indices are kept unless all 256 are in use. */
ps_status ps_image_hide(ps_image *image, const uint8_t *hidden);

/* Frames laid out in rows on a sheet, in pixels. */
typedef struct {
    unsigned left, top;
    unsigned width, height; /* of one frame */
    unsigned spacing;
    unsigned columns, rows;
    unsigned skip_x, skip_y; /* added to the spacing, across and down */
    bool by_columns;         /* frames are numbered down each column, and not along each row */
    unsigned first, count;   /* the frames to keep; a count of 0 keeps all */
} ps_grid;

/* Copies the grid's frames from each frame of `sheet` to a new image that the caller frees. */
ps_status ps_image_cut(const ps_image *sheet, ps_grid grid, ps_image *out);

/* A rectangle of a sheet, which may be empty, and where it lies in its frame. */
typedef struct {
    unsigned left, top, width, height, x, y;
} ps_cutting;

/* Makes a new image, which the caller frees, with a frame for each piece, clear around it. `sheet` may gain a
 * clear palette entry. PS_BAD_ARGUMENT if a piece leaves the sheet or its frame. */
ps_status ps_image_assemble(ps_image *sheet, unsigned width, unsigned height, const ps_cutting *pieces,
                            unsigned count, ps_image *out);

#endif
