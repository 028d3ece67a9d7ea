#include "phaseshift/picture.h"

ps_status ps_picture_paint(ps_image *picture, const ps_sprite *sprite, const ps_brush *brush) {
    if (picture->palette_size || brush->left + (uint64_t)sprite->width * brush->across > picture->width ||
        brush->top + (uint64_t)sprite->height * brush->down > picture->height)
        return PS_BAD_ARGUMENT;
    for (unsigned y = 0; y < sprite->height * brush->down; y++) {
        const ps_pen *pens = sprite->pens + (size_t)(y / brush->down) * sprite->width;
        ps_rgba *at = (ps_rgba *)picture->pixels + (size_t)(brush->top + y) * picture->width + brush->left;
        for (unsigned x = 0; x < sprite->width; x++, at += brush->across) {
            ps_rgba colour = brush->colours[pens[x] < PS_CLEAR ? pens[x] : PS_CLEAR];
            for (unsigned copy = 0; copy < brush->across && colour.a; copy++)
                at[copy] = colour;
        }
    }
    return PS_OK;
}
