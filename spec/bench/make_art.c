/* make_art FILE COLUMNS ROWS PENS SEED [COPIES]
 * Writes an indexed PNG of seeded 16x16 blobs with outlines. With COPIES, FILE is a folder for that many. */
#include <png.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Past 16 entries a PNG has 8 bits a pixel, which is all that gfx2next reads. */
enum { SIDE = 16, ENTRIES = 17 };

static unsigned below(uint64_t *state, unsigned limit) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(*state >> 33) % limit;
}

/* Index 0 is clear, 1 is the black outline, and the rest fill the inside in runs. */
static void draw_blob(uint8_t *corner, size_t stride, unsigned pens, uint64_t *state) {
    unsigned left = 3 + below(state, 4);
    unsigned right = 9 + below(state, 4);
    for (unsigned y = below(state, 2); y < SIDE; y++) {
        left = left == 0 ? 1 : (left + below(state, 3) - 1) % 7;
        right = right == SIDE - 1 || right == 9 ? 12 : right + below(state, 3) - 1;
        unsigned pen = 2;
        for (unsigned x = left; x <= right; x++) {
            if (below(state, 3) == 0)
                pen = 1 + below(state, pens);
            corner[y * stride + x] = (uint8_t)(x == left || x == right ? 1 : pen);
        }
    }
}

static int write_sheet(const char *file, unsigned columns, unsigned rows, unsigned pens, uint64_t *state) {
    static const uint8_t palette[ENTRIES * 4] = {255, 0,   255, 0,   0,   0, 0, 255,
                                                 255, 255, 255, 255, 255, 0, 0, 255};
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = columns * SIDE,
                       .height = rows * SIDE,
                       .format = PNG_FORMAT_RGBA_COLORMAP,
                       .colormap_entries = ENTRIES};
    uint8_t *pixels = calloc(image.width, image.height);
    if (!pixels)
        return 0;
    for (size_t cell = 0; cell < (size_t)columns * rows; cell++)
        draw_blob(pixels + (cell / columns * image.width + cell % columns) * SIDE, image.width, pens, state);
    int written = png_image_write_to_file(&image, file, 0, pixels, 0, palette);
    free(pixels);
    return written;
}

static unsigned number(const char *text) {
    return (unsigned)strtoul(text, NULL, 10);
}

int main(int count, char **words) {
    if (count < 6 || number(words[4]) < 2 || number(words[4]) > 3)
        return EXIT_FAILURE;
    uint64_t state = number(words[5]);
    for (unsigned copy = 0; copy < (count > 6 ? number(words[6]) : 1); copy++) {
        char file[4096];
        (void)snprintf(file, sizeof file, "%s/s%05u.png", words[1], copy);
        if (!write_sheet(count > 6 ? file : words[1], number(words[2]), number(words[3]), number(words[4]),
                         &state))
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
