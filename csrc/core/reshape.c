#include "phaseshift/reshape.h"

#include <string.h>

static uint8_t *row_of(const ps_image *image, unsigned frame, unsigned y) {
    return image->pixels + ((size_t)frame * image->height + y) * image->width * ps_image_pixel_size(image);
}

static ps_status create_like(const ps_image *image, unsigned width, unsigned height, unsigned frame_count,
                             ps_image *out) {
    ps_status status = ps_image_create(out, width, height, frame_count, image->palette_size);
    memcpy(out->palette, image->palette, sizeof out->palette);
    return status;
}

ps_status ps_image_mirror(const ps_image *image, ps_flip flip, ps_image *out) {
    ps_status status = create_like(image, image->width, image->height, image->frame_count * 2, out);
    if (status != PS_OK)
        return status;
    size_t size = ps_image_pixel_size(image);
    memcpy(out->pixels, image->pixels, ps_image_pixel_count(image) * size);
    for (unsigned frame = 0; frame < image->frame_count; frame++) {
        for (unsigned y = 0; y < image->height; y++) {
            uint8_t *to = row_of(out, image->frame_count + frame, y);
            const uint8_t *from = row_of(image, frame, flip == PS_TOP_TO_BOTTOM ? image->height - 1 - y : y);
            for (unsigned x = 0; x < image->width; x++)
                memcpy(to + x * size, from + (flip == PS_LEFT_TO_RIGHT ? image->width - 1 - x : x) * size,
                       size);
        }
    }
    return PS_OK;
}

static unsigned least(unsigned one, unsigned other) {
    return one < other ? one : other;
}

static unsigned most(unsigned one, unsigned other) {
    return one > other ? one : other;
}

/* Returns the size of what is opaque in a frame, measured from `corner`; an empty frame counts as a pixel. */
static ps_corner measure_frame(const ps_image *image, unsigned frame, ps_corner step, ps_corner *corner) {
    ps_corner first = {image->width, image->height};
    ps_corner last = {0, 0};
    for (ps_place at = {frame, 0, 0}; at.y < image->height; at.y++) {
        for (at.x = 0; at.x < image->width; at.x++) {
            if (ps_image_pixel(image, at).a >= PS_OPAQUE_ALPHA) {
                first = (ps_corner){least(first.x, at.x), least(first.y, at.y)};
                last = (ps_corner){most(last.x, at.x), at.y};
            }
        }
    }
    first = (ps_corner){least(first.x, last.x), least(first.y, last.y)};
    *corner = (ps_corner){first.x - first.x % step.x, first.y - first.y % step.y};
    return (ps_corner){last.x + 1 - corner->x, last.y + 1 - corner->y};
}

/* What each byte of a clear pixel holds. Any image with something to trim has a clear entry. */
static int clear_byte(const ps_image *image) {
    for (unsigned index = 0; index < image->palette_size; index++)
        if (image->palette[index].a < PS_OPAQUE_ALPHA)
            return (int)index;
    return 0;
}

ps_status ps_image_trim(const ps_image *image, ps_corner step, ps_corner *corners, ps_image *out) {
    memset(out, 0, sizeof *out);
    if (step.x == 0 || step.y == 0)
        return PS_BAD_ARGUMENT;
    ps_corner size = {0, 0};
    for (unsigned frame = 0; frame < image->frame_count; frame++) {
        ps_corner needed = measure_frame(image, frame, step, &corners[frame]);
        size = (ps_corner){most(size.x, needed.x), most(size.y, needed.y)};
    }
    ps_status status = create_like(image, size.x, size.y, image->frame_count, out);
    if (status != PS_OK)
        return status;
    size_t pixel_size = ps_image_pixel_size(image);
    memset(out->pixels, clear_byte(image), ps_image_pixel_count(out) * pixel_size);
    for (unsigned frame = 0; frame < image->frame_count; frame++) {
        ps_corner from = corners[frame];
        for (unsigned y = 0; y < least(size.y, image->height - from.y); y++)
            memcpy(row_of(out, frame, y), row_of(image, frame, from.y + y) + from.x * pixel_size,
                   least(size.x, image->width - from.x) * pixel_size);
    }
    return PS_OK;
}
