#include <png.h>
#include <stdio.h>
#include <string.h>

#include "phaseshift/art.h"

typedef struct {
    const uint8_t *next;
    size_t left;
} png_source;

static void read_bytes(png_structp png, png_bytep out, size_t count) {
    png_source *source = png_get_io_ptr(png);
    if (count > source->left)
        png_error(png, "it ends before the picture does");
    memcpy(out, source->next, count);
    source->next += count;
    source->left -= count;
}

static void on_error(png_structp png, png_const_charp message) {
    ps_art_fault *fault = png_get_error_ptr(png);
    (void)snprintf(fault->detail, sizeof fault->detail, "%s", message);
    png_longjmp(png, 1);
}

/* libpng only warns when it drops a faulty tRNS, which would turn clear pixels opaque. */
static void on_warning(png_structp png, png_const_charp message) {
    if (strncmp(message, "tRNS", 4) == 0 && !strstr(message, "alpha channel"))
        on_error(png, message);
}

static void copy_palette(png_structp png, png_infop info, const png_color *entries, ps_image *image) {
    png_bytep alphas = NULL;
    int alpha_count = 0;
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < (int)image->palette_size; i++)
        image->palette[i] =
            (ps_rgba){entries[i].red, entries[i].green, entries[i].blue, i < alpha_count ? alphas[i] : 255};
}

static ps_status check_indices(const ps_image *image, ps_art_fault *fault) {
    size_t count = ps_image_pixel_count(image);
    for (size_t i = 0; i < count; i++) {
        if (image->pixels[i] >= image->palette_size) {
            (void)snprintf(fault->detail, sizeof fault->detail, "index %d is past the palette of %u colours",
                           image->pixels[i], image->palette_size);
            fault->has_place = true;
            fault->place = ps_image_place(image, i);
            return PS_DAMAGED;
        }
    }
    return PS_OK;
}

/* May leave by longjmp. */
static ps_status decode(png_structp png, png_infop info, ps_image *image, ps_art_fault *fault) {
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ps_image_create names the limit */
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_check_for_invalid_index(png, 0);
    png_read_info(png, info);

    png_colorp entries = NULL;
    int entry_count = 0;
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE) {
        if (!png_get_PLTE(png, info, &entries, &entry_count) || entry_count == 0)
            png_error(png, "the palette is missing");
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    }
    ps_status status = ps_image_create(image, png_get_image_width(png, info), png_get_image_height(png, info),
                                       1, (unsigned)entry_count);
    if (status != PS_OK)
        return status;
    if (entries)
        copy_palette(png, info, entries, image);

    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    size_t row_size = image->width * ps_image_pixel_size(image);
    for (int pass = 0; pass < passes; pass++)
        for (unsigned row = 0; row < image->height; row++)
            png_read_row(png, image->pixels + row * row_size, NULL);
    png_read_end(png, info);
    return entries ? check_indices(image, fault) : PS_OK;
}

static ps_status decode_guarded(png_structp png, png_infop info, ps_image *image, ps_art_fault *fault) {
    if (setjmp(png_jmpbuf(png)))
        return PS_DAMAGED;
    return decode(png, info, image, fault);
}

ps_status ps_read_png(const uint8_t *data, size_t size, ps_image *image, ps_art_fault *fault) {
    memset(fault, 0, sizeof *fault);
    memset(image, 0, sizeof *image);
    png_source source = {data, size};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, fault, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    ps_status status = PS_NO_MEMORY;
    if (info) {
        png_set_read_fn(png, &source, read_bytes);
        status = decode_guarded(png, info, image, fault);
    }
    png_destroy_read_struct(&png, &info, NULL);
    if (status != PS_OK)
        ps_image_free(image);
    return status;
}
