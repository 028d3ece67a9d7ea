#include "phaseshift/image.h"

#include <stdlib.h>
#include <string.h>

#include "phaseshift/sprite.h"

ps_status ps_image_create(ps_image *image, unsigned width, unsigned height, unsigned frame_count,
                          unsigned palette_size) {
    ps_image made = {
        .width = width, .height = height, .frame_count = frame_count, .palette_size = palette_size};
    memset(image, 0, sizeof *image);
    if (width == 0 || height == 0 || frame_count == 0)
        return PS_EMPTY;
    if (width > PS_MAX_IMAGE_SIDE || height > PS_MAX_IMAGE_SIDE)
        return PS_IMAGE_LIMIT;
    if (frame_count > PS_MAX_FRAMES)
        return PS_FRAME_COUNT_LIMIT;
    if ((uint64_t)width * height * frame_count > PS_MAX_FILE_PIXELS)
        return PS_PIXEL_LIMIT;
    if (palette_size > 256)
        return PS_BAD_ARGUMENT;
    made.pixels = calloc(ps_image_pixel_count(&made), ps_image_pixel_size(&made));
    if (!made.pixels)
        return PS_NO_MEMORY;
    *image = made;
    return PS_OK;
}

void ps_image_free(ps_image *image) {
    free(image->pixels);
    image->pixels = NULL;
    image->width = image->height = image->frame_count = image->palette_size = 0;
}

size_t ps_image_pixel_size(const ps_image *image) {
    return image->palette_size ? 1 : sizeof(ps_rgba);
}

size_t ps_image_pixel_count(const ps_image *image) {
    return (size_t)image->width * image->height * image->frame_count;
}

ps_place ps_image_place(const ps_image *image, size_t offset) {
    size_t line = offset / image->width;
    return (ps_place){(unsigned)(line / image->height), (unsigned)(offset % image->width),
                      (unsigned)(line % image->height)};
}

static const uint8_t *locate(const ps_image *image, ps_place place) {
    size_t offset = ((size_t)place.frame * image->height + place.y) * image->width + place.x;
    return image->pixels + offset * ps_image_pixel_size(image);
}

ps_rgba ps_image_pixel(const ps_image *image, ps_place place) {
    const uint8_t *at = locate(image, place);
    return image->palette_size ? image->palette[*at] : *(const ps_rgba *)at;
}

void ps_image_clear_colour(ps_image *image, uint32_t rgb) {
    ps_rgba *colours = image->palette_size ? image->palette : (ps_rgba *)image->pixels;
    size_t count = image->palette_size ? image->palette_size : ps_image_pixel_count(image);
    for (size_t i = 0; i < count; i++)
        if (ps_rgb(colours[i]) == rgb)
            colours[i].a = 0;
}

ps_status ps_image_clear_index(ps_image *image, unsigned index) {
    if (index >= image->palette_size)
        return PS_BAD_ARGUMENT;
    image->palette[index].a = 0;
    return PS_OK;
}

static bool axis_fits(unsigned start, unsigned size, unsigned spacing, unsigned count, unsigned limit) {
    return count > 0 && count <= limit &&
           start + (uint64_t)count * size + (uint64_t)(count - 1) * spacing <= limit;
}

ps_status ps_image_cut(const ps_image *sheet, ps_grid grid, ps_image *out) {
    memset(out, 0, sizeof *out);
    if (!axis_fits(grid.left, grid.width, grid.spacing, grid.columns, sheet->width) ||
        !axis_fits(grid.top, grid.height, grid.spacing, grid.rows, sheet->height))
        return PS_BAD_ARGUMENT;
    unsigned cells = grid.columns * grid.rows;
    unsigned frame_count = cells * sheet->frame_count; /* no more than the sheet's pixels */
    ps_status status = ps_sprite_validate_size(grid.width, grid.height, frame_count);
    if (status == PS_OK)
        status = ps_image_create(out, grid.width, grid.height, frame_count, sheet->palette_size);
    if (status != PS_OK)
        return status;

    memcpy(out->palette, sheet->palette, sizeof out->palette);
    size_t row_size = grid.width * ps_image_pixel_size(sheet);
    uint8_t *next = out->pixels;
    for (unsigned frame = 0; frame < frame_count; frame++) {
        unsigned cell = frame % cells;
        ps_place from = {frame / cells, grid.left + cell % grid.columns * (grid.width + grid.spacing),
                         grid.top + cell / grid.columns * (grid.height + grid.spacing)};
        for (unsigned row = 0; row < grid.height; row++, from.y++, next += row_size)
            memcpy(next, locate(sheet, from), row_size);
    }
    return PS_OK;
}
