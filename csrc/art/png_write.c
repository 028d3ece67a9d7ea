#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "phaseshift/picture.h"

typedef struct {
    uint8_t **data;
    size_t *size;
    size_t capacity;
} png_sink;

static void append(png_structp png, png_bytep bytes, size_t count) {
    png_sink *sink = png_get_io_ptr(png);
    if (*sink->size + count > sink->capacity) {
        sink->capacity = 2 * (*sink->size + count);
        uint8_t *larger = realloc(*sink->data, sink->capacity);
        if (!larger)
            png_error(png, "");
        *sink->data = larger;
    }
    memcpy(*sink->data + *sink->size, bytes, count);
    *sink->size += count;
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void on_error(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static bool encode(png_structp png, png_infop info, const ps_image *picture) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    char key[] = "Software";
    char maker[] = "phaseshift";
    png_text text = {.compression = PNG_TEXT_COMPRESSION_NONE, .key = key, .text = maker};
    png_set_IHDR(png, info, picture->width, picture->height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_text(png, info, &text, 1);
    /* Enlarged pixel art repeats its rows, so trying other filters or harder compression gains little. */
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    for (size_t row = 0; row < picture->height; row++)
        png_write_row(png, picture->pixels + row * picture->width * sizeof(ps_rgba));
    png_write_end(png, NULL);
    return true;
}

ps_status ps_write_png(const ps_image *picture, uint8_t **data, size_t *size) {
    *data = NULL;
    *size = 0;
    if (picture->palette_size || !picture->pixels)
        return PS_BAD_ARGUMENT;
    png_sink sink = {data, size, 0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    if (info)
        png_set_write_fn(png, &sink, append, flush_nothing);
    bool done = info && encode(png, info, picture);
    png_destroy_write_struct(&png, &info);
    if (!done) {
        free(*data);
        *data = NULL;
    }
    return done ? PS_OK : PS_NO_MEMORY;
}
