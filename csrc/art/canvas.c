/* Frames that are put together from layers or from earlier frames. */
#include <stdlib.h>
#include <string.h>

#include "reader.h"

ps_status ps_canvas_create(ps_canvas *canvas, const ps_image *image) {
    size_t area = (size_t)image->width * image->height;
    *canvas = (ps_canvas){.colours = calloc(area, sizeof(ps_rgba)), .indices = calloc(area, 1)};
    return canvas->colours && canvas->indices ? PS_OK : PS_NO_MEMORY;
}

void ps_canvas_free(ps_canvas *canvas) {
    free(canvas->colours);
    free(canvas->indices);
}

/* Gives each index the colour that it is first seen with. False if one is later seen with another. */
static bool fits_palette(ps_canvas *canvas, ps_image *image, size_t area) {
    for (size_t i = 0; i < area; i++) {
        uint8_t index = canvas->indices[i];
        ps_rgba colour = canvas->colours[i], *entry = &image->palette[index];
        if (!canvas->index_used[index]) {
            canvas->index_used[index] = true;
            *entry = colour.a ? colour : (ps_rgba){entry->r, entry->g, entry->b, 0};
            if (index >= image->palette_size)
                image->palette_size = index + 1U;
        } else if (entry->a != colour.a || (colour.a && ps_rgb(*entry) != ps_rgb(colour))) {
            return false;
        }
    }
    return true;
}

ps_status ps_canvas_store(ps_canvas *canvas, ps_image *image, unsigned frame) {
    size_t area = (size_t)image->width * image->height;
    if (image->palette_size && fits_palette(canvas, image, area)) {
        memcpy(image->pixels + frame * area, canvas->indices, area);
        return PS_OK;
    }
    ps_status status = ps_image_make_direct(image);
    if (status == PS_OK)
        memcpy((ps_rgba *)image->pixels + frame * area, canvas->colours, area * sizeof(ps_rgba));
    return status;
}
