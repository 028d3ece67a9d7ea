#include "phaseshift/sprite.h"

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

ps_status ps_sprite_validate(const ps_sprite *sprite, unsigned pen_count, ps_place *place) {
    ps_status status = ps_sprite_validate_size(sprite->width, sprite->height, sprite->frame_count);
    if (status != PS_OK)
        return status;
    size_t area = (size_t)sprite->width * sprite->height;
    for (size_t i = 0; i < area * sprite->frame_count; i++) {
        if ((sprite->pens[i] >= pen_count) & (sprite->pens[i] != PS_CLEAR)) {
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
