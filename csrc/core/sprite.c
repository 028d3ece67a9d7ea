#include "phaseshift/sprite.h"

#include <stdbool.h>
#include <stddef.h>

ps_status ps_sprite_validate_size(unsigned width, unsigned height, unsigned frame_count) {
    if (width == 0 || height == 0 || frame_count == 0)
        return PS_EMPTY;
    if (width > PS_MAX_FRAME_SIDE || height > PS_MAX_FRAME_SIDE)
        return PS_FRAME_LIMIT;
    if (frame_count > PS_MAX_FRAMES)
        return PS_FRAME_COUNT_LIMIT;
    return (uint64_t)width * height * frame_count > PS_MAX_FILE_PIXELS ? PS_PIXEL_LIMIT : PS_OK;
}

enum { BLOCK = 64 };

static bool is_bad(ps_pen pen, ps_pen pen_count) {
    return (pen >= pen_count) & (pen != PS_CLEAR);
}

/* The start of the first whole block with a bad pen, or of what is left after the blocks. A fixed count with
 * no branch lets the compiler test many pens at once. */
static size_t skip_good_blocks(const ps_pen *pens, size_t count, ps_pen pen_count) {
    size_t start = 0;
    for (; start + BLOCK <= count; start += BLOCK) {
        ps_pen bad = 0;
        for (size_t i = 0; i < BLOCK; i++)
            bad |= (ps_pen)is_bad(pens[start + i], pen_count);
        if (bad)
            break;
    }
    return start;
}

ps_status ps_sprite_validate(const ps_sprite *sprite, unsigned pen_count, ps_place *place) {
    ps_status status = ps_sprite_validate_size(sprite->width, sprite->height, sprite->frame_count);
    if (status != PS_OK)
        return status;
    size_t area = (size_t)sprite->width * sprite->height;
    size_t count = area * sprite->frame_count;
    ps_pen limit = pen_count < PS_CLEAR ? (ps_pen)pen_count : PS_CLEAR;
    for (size_t i = skip_good_blocks(sprite->pens, count, limit); i < count; i++) {
        if (is_bad(sprite->pens[i], limit)) {
            if (place)
                *place = (ps_place){(unsigned)(i / area), (unsigned)(i % sprite->width),
                                    (unsigned)(i % area / sprite->width)};
            return PS_BAD_PEN;
        }
    }
    return PS_OK;
}

const ps_pen *ps_sprite_frame(const ps_sprite *sprite, unsigned frame) {
    return sprite->pens + (size_t)frame * sprite->width * sprite->height;
}
