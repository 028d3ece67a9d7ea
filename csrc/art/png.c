/* PNG, through libpng. */
#include <png.h>
#include <string.h>

#include "reader.h"

static void read_bytes(png_structp png, png_bytep out, size_t count) {
    const uint8_t *bytes = ps_take(png_get_io_ptr(png), count);
    if (!bytes)
        png_error(png, "it ends before the picture does");
    memcpy(out, bytes, count);
}

static void on_error(png_structp png, png_const_charp message) {
    ps_refuse(png_get_error_ptr(png), PS_DAMAGED, message);
    png_longjmp(png, 1);
}

/* libpng only warns when it drops a faulty tRNS, which would turn clear pixels opaque. It keeps one whose
 * samples have bits past the depth, and masks them as the specification asks. */
static void on_warning(png_structp png, png_const_charp message) {
    if (strncmp(message, "tRNS", 4) == 0 && !strstr(message, "alpha channel") &&
        !strstr(message, "out-of-range"))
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

/* libpng would give only the still picture of an animation, which need not even be one of its frames. */
static bool is_animated(ps_bytes file) {
    uint32_t frames = 0;
    bool still_is_a_frame = false;
    for (ps_take(&file, 8);; ps_take(&file, 4)) {
        size_t size = ps_take_big(&file, 4);
        const uint8_t *type = ps_take(&file, 4);
        if (!type || memcmp(type, "IDAT", 4) == 0)
            return frames > (still_is_a_frame ? 1U : 0U);
        ps_bytes chunk = ps_take_part(&file, size);
        if (memcmp(type, "acTL", 4) == 0)
            frames = ps_take_big(&chunk, 4);
        still_is_a_frame |= memcmp(type, "fcTL", 4) == 0;
    }
}

/* May leave by longjmp. */
static ps_status decode(png_structp png, png_infop info, const ps_reading *reading) {
    ps_image *image = reading->image;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ps_begin_image names the limit */
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_check_for_invalid_index(png, 0);
    png_read_info(png, info);
    if (is_animated(reading->file))
        return ps_refuse(reading, PS_UNSUPPORTED, "it is an animated PNG (APNG)");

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
    ps_status status = ps_begin_image(reading, png_get_image_width(png, info),
                                      png_get_image_height(png, info), 1, (unsigned)entry_count);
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
    return ps_check_indices(reading);
}

static ps_status decode_guarded(png_structp png, png_infop info, const ps_reading *reading) {
    if (setjmp(png_jmpbuf(png)))
        return PS_DAMAGED;
    return decode(png, info, reading);
}

ps_status ps_decode_png(const ps_reading *reading) {
    ps_bytes source = reading->file;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, (png_voidp)reading, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    ps_status status = PS_NO_MEMORY;
    if (info) {
        png_set_read_fn(png, &source, read_bytes);
        status = decode_guarded(png, info, reading);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return status;
}
