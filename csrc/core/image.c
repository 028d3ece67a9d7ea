#include "phaseshift/image.h"

#include <stdlib.h>
#include <string.h>

#include "phaseshift/sprite.h"

ps_status ps_image_validate_size(unsigned width, unsigned height, unsigned frame_count) {
    if (width == 0 || height == 0 || frame_count == 0)
        return PS_EMPTY;
    if (width > PS_MAX_IMAGE_SIDE || height > PS_MAX_IMAGE_SIDE)
        return PS_IMAGE_LIMIT;
    if (frame_count > PS_MAX_FRAMES)
        return PS_FRAME_COUNT_LIMIT;
    return (uint64_t)width * height * frame_count > PS_MAX_FILE_PIXELS ? PS_PIXEL_LIMIT : PS_OK;
}

ps_status ps_image_create(ps_image *image, unsigned width, unsigned height, unsigned frame_count,
                          unsigned palette_size) {
    ps_image made = {
        .width = width, .height = height, .frame_count = frame_count, .palette_size = palette_size};
    memset(image, 0, sizeof *image);
    ps_status status = ps_image_validate_size(width, height, frame_count);
    if (status != PS_OK)
        return status;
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

static uint8_t *locate(const ps_image *image, ps_place place) {
    size_t offset = ((size_t)place.frame * image->height + place.y) * image->width + place.x;
    return image->pixels + offset * ps_image_pixel_size(image);
}

ps_rgba ps_image_pixel(const ps_image *image, ps_place place) {
    const uint8_t *at = locate(image, place);
    return image->palette_size ? image->palette[*at] : *(const ps_rgba *)at;
}

bool ps_image_clear_colour(ps_image *image, uint32_t rgb) {
    ps_rgba *colours = image->palette_size ? image->palette : (ps_rgba *)image->pixels;
    size_t count = image->palette_size ? image->palette_size : ps_image_pixel_count(image);
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        if (ps_rgb(colours[i]) == rgb) {
            colours[i].a = 0;
            found = true;
        }
    }
    return found;
}

ps_status ps_image_clear_index(ps_image *image, unsigned index) {
    if (index >= image->palette_size)
        return PS_BAD_ARGUMENT;
    image->palette[index].a = 0;
    return PS_OK;
}

ps_status ps_image_make_direct(ps_image *image) {
    if (!image->palette_size)
        return PS_OK;
    size_t count = ps_image_pixel_count(image);
    ps_rgba *colours = malloc(count * sizeof *colours);
    if (!colours)
        return PS_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        colours[i] = ps_image_colour(image, i);
    free(image->pixels);
    image->pixels = (uint8_t *)colours;
    image->palette_size = 0;
    return PS_OK;
}

/* Finds or makes a byte that is a clear pixel when every byte of a pixel is set to it. */
static ps_status find_clear_byte(ps_image *image, uint8_t *byte) {
    *byte = 0;
    if (!image->palette_size)
        return PS_OK;
    bool taken[256] = {false};
    for (size_t i = 0, count = ps_image_pixel_count(image); i < count; i++)
        taken[image->pixels[i]] = true;
    unsigned index = 0;
    while (index < image->palette_size && image->palette[index].a >= PS_OPAQUE_ALPHA)
        index++;
    if (index == 256)
        for (index = 255; taken[index]; index--)
            if (index == 0)
                return ps_image_make_direct(image);
    if (index == image->palette_size)
        image->palette_size++;
    image->palette[index].a = 0;
    *byte = (uint8_t)index;
    return PS_OK;
}

ps_status ps_image_hide(ps_image *image, const uint8_t *hidden) {
    uint8_t clear;
    ps_status status = find_clear_byte(image, &clear);
    size_t size = ps_image_pixel_size(image), count = ps_image_pixel_count(image);
    for (size_t i = 0; i < count && status == PS_OK; i++)
        if (hidden[i])
            memset(image->pixels + i * size, clear, size);
    return status;
}

static ps_status create_frames(const ps_image *sheet, unsigned width, unsigned height, unsigned count,
                               ps_image *out) {
    ps_status status = ps_sprite_validate_size(width, height, count);
    if (status == PS_OK)
        status = ps_image_create(out, width, height, count, sheet->palette_size);
    if (status == PS_OK)
        memcpy(out->palette, sheet->palette, sizeof out->palette);
    return status;
}

static void copy_rectangle(const ps_image *sheet, ps_place from, ps_image *out, ps_place to, unsigned width,
                           unsigned height) {
    for (unsigned row = 0; row < height; row++, from.y++, to.y++)
        memcpy(locate(out, to), locate(sheet, from), width * ps_image_pixel_size(sheet));
}

static bool axis_fits(unsigned start, unsigned size, uint64_t gap, unsigned count, unsigned limit) {
    return count > 0 && count <= limit && start + (uint64_t)count * size + (count - 1) * gap <= limit;
}

ps_status ps_image_cut(const ps_image *sheet, ps_grid grid, ps_image *out) {
    memset(out, 0, sizeof *out);
    if (!axis_fits(grid.left, grid.width, (uint64_t)grid.spacing + grid.skip_x, grid.columns, sheet->width) ||
        !axis_fits(grid.top, grid.height, (uint64_t)grid.spacing + grid.skip_y, grid.rows, sheet->height))
        return PS_BAD_ARGUMENT;
    unsigned cells = grid.columns * grid.rows;
    unsigned all = cells * sheet->frame_count; /* no more than the sheet's pixels */
    unsigned count = grid.count ? grid.count : all;
    if ((uint64_t)grid.first + count > all)
        return PS_BAD_ARGUMENT;
    ps_status status = create_frames(sheet, grid.width, grid.height, count, out);
    for (unsigned frame = 0; frame < count && status == PS_OK; frame++) {
        unsigned cell = (grid.first + frame) % cells;
        unsigned column = grid.by_columns ? cell / grid.rows : cell % grid.columns;
        unsigned row = grid.by_columns ? cell % grid.rows : cell / grid.columns;
        ps_place from = {(grid.first + frame) / cells,
                         grid.left + column * (grid.width + grid.spacing + grid.skip_x),
                         grid.top + row * (grid.height + grid.spacing + grid.skip_y)};
        copy_rectangle(sheet, from, out, (ps_place){frame, 0, 0}, grid.width, grid.height);
    }
    return status;
}

ps_status ps_image_assemble(ps_image *sheet, unsigned width, unsigned height, const ps_cutting *pieces,
                            unsigned count, ps_image *out) {
    memset(out, 0, sizeof *out);
    for (const ps_cutting *piece = pieces; piece < pieces + count; piece++)
        if (!axis_fits(piece->left, piece->width, 0, 1, sheet->width) ||
            !axis_fits(piece->top, piece->height, 0, 1, sheet->height) ||
            !axis_fits(piece->x, piece->width, 0, 1, width) ||
            !axis_fits(piece->y, piece->height, 0, 1, height))
            return PS_BAD_ARGUMENT;
    uint8_t clear;
    ps_status status = find_clear_byte(sheet, &clear);
    if (status == PS_OK)
        status = create_frames(sheet, width, height, count, out);
    if (status != PS_OK)
        return status;
    memset(out->pixels, clear, ps_image_pixel_count(out) * ps_image_pixel_size(out));
    for (unsigned frame = 0; frame < count; frame++) {
        ps_cutting piece = pieces[frame];
        copy_rectangle(sheet, (ps_place){0, piece.left, piece.top}, out, (ps_place){frame, piece.x, piece.y},
                       piece.width, piece.height);
    }
    return PS_OK;
}
