#include <string.h>

#include "phaseshift/art.h"

ps_status ps_read_rows(const char *samples, unsigned width, unsigned height, const uint32_t *colours,
                       unsigned colour_count, ps_image *image, ps_art_fault *fault) {
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    memset(fault, 0, sizeof *fault);
    memset(image, 0, sizeof *image);
    if (colour_count >= sizeof digits)
        return PS_BAD_ARGUMENT;
    /* The entry after the last colour stays clear. */
    ps_status status = ps_image_create(image, width, height, 1, colour_count + 1);
    if (status != PS_OK)
        return status;
    for (unsigned i = 0; i < colour_count; i++)
        image->palette[i] =
            (ps_rgba){(uint8_t)(colours[i] >> 16), (uint8_t)(colours[i] >> 8), (uint8_t)colours[i], 255};

    for (size_t i = 0; i < (size_t)width * height; i++) {
        const char *digit =
            samples[i] == '.' ? digits + colour_count : memchr(digits, samples[i], colour_count);
        if (!digit) {
            fault->has_place = true;
            fault->place = ps_image_place(image, i);
            ps_image_free(image);
            return PS_BAD_SAMPLE;
        }
        image->pixels[i] = (uint8_t)(digit - digits);
    }
    return PS_OK;
}
