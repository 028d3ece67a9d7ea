/* A libFuzzer target for the readers in C, and for masking what they give. */
#include <stdlib.h>

#include "phaseshift/art.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check(ps_image *image) {
    if (!image->pixels)
        return;
    for (size_t i = 0; image->palette_size && i < ps_image_pixel_count(image); i++)
        if (image->pixels[i] >= image->palette_size)
            abort();
    ps_mask_survey survey;
    if (ps_mask_examine(image, image, NULL, 0, &survey) == PS_OK)
        ps_mask_apply(image, image, survey.states[1]);
    ps_image_free(image);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"group", NULL};
    static const uint32_t colours[] = {0x000000, 0xFFFFFF};
    ps_art_request request = {.pixel_budget = 1 << 14, .layers = size % 7 == 0 ? names : NULL};
    ps_image image;
    ps_art_notes notes;
    ps_art_fault fault;
    if ((ps_read_picture(data, size, &request, &image, &notes, &fault) == PS_OK) != (image.pixels != NULL))
        abort();
    check(&image);
    ps_art_notes_free(&notes);
    ps_read_rows((const char *)data, (unsigned)size / 2, 2, colours, 2, &image, &fault);
    check(&image);
    return 0;
}
