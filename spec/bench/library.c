/* library FILE REPEATS
 * Prints the milliseconds that libpng takes to decode a one-bit sheet of 16x16 frames from memory (0 for
 * other formats), and then those that the C API takes to make its Spectrum bank, decoding included. Each is
 * the least of REPEATS. */
#define _GNU_SOURCE
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include <phaseshift/art.h>
#include <phaseshift/colour.h>
#include <phaseshift/layouts.h>

#include "clock.h"

static void require(bool holds) {
    if (!holds)
        exit(EXIT_FAILURE);
}

static void decode(uint8_t *data, size_t size) {
    FILE *stream = fmemopen(data, size, "rb");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_read_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_read_struct(&png, &info, NULL);
    require(fclose(stream) == 0);
}

static void convert(uint8_t *data, size_t size) {
    ps_image sheet;
    ps_image frames;
    ps_art_notes notes;
    ps_art_fault fault;
    ps_census census;
    uint8_t colour_pens[256];
    require(ps_read_picture(data, size, NULL, &sheet, &notes, &fault) == PS_OK);
    ps_grid grid = {.width = 16, .height = 16, .columns = sheet.width / 16, .rows = sheet.height / 16};
    require(ps_image_cut(&sheet, grid, &frames) == PS_OK && ps_census_take(&census, &frames) == PS_OK);
    ps_pen *pens = malloc(ps_image_pixel_count(&frames) * sizeof *pens);
    require(pens && ps_one_bit_pens(census.colours, census.count, colour_pens));
    ps_census_apply(&census, &frames, colour_pens, pens);
    ps_sprite sprite = {16, 16, frames.frame_count, pens};
    ps_bank bank;
    require(ps_bank_plan(&bank, &PS_LAYOUT_SPECTRUM, &sprite, 0) == PS_OK);
    uint8_t *bytes = malloc(bank.size);
    require(bytes && ps_bank_pack(&bank, &sprite, bytes, bank.size) == PS_OK);
    free(bytes);
    free(pens);
    ps_census_free(&census);
    ps_image_free(&frames);
    ps_image_free(&sheet);
}

static double least_time(void (*work)(uint8_t *, size_t), uint8_t *data, size_t size, long repeats) {
    double least = 1e9;
    for (; repeats > 0; repeats--) {
        double start = milliseconds();
        work(data, size);
        double taken = milliseconds() - start;
        least = taken < least ? taken : least;
    }
    return least;
}

int main(int count, char **words) {
    static uint8_t data[1 << 24];
    FILE *file = count == 3 ? fopen(words[1], "rb") : NULL;
    if (!file)
        return EXIT_FAILURE;
    size_t size = fread(data, 1, sizeof data, file);
    require(fclose(file) == 0);
    long repeats = strtol(words[2], NULL, 10);
    printf("%.5f ", png_sig_cmp(data, 0, 8) ? 0 : least_time(decode, data, size, repeats));
    printf("%.5f\n", least_time(convert, data, size, repeats));
    return EXIT_SUCCESS;
}
