/* The way into every reader of a binary format. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "reader.h"

ps_status ps_refuse(const ps_reading *reading, ps_status status, const char *detail) {
    (void)snprintf(reading->fault->detail, sizeof reading->fault->detail, "%s", detail);
    return status;
}

ps_status ps_refuse_index(const ps_reading *reading, unsigned index, ps_place place) {
    ps_art_fault *fault = reading->fault;
    (void)snprintf(fault->detail, sizeof fault->detail, "index %u is past the end of the palette", index);
    fault->has_place = true;
    fault->place = place;
    return PS_DAMAGED;
}

ps_status ps_begin_image(const ps_reading *reading, unsigned width, unsigned height, unsigned frame_count,
                         unsigned palette_size) {
    ps_art_fault *fault = reading->fault;
    fault->width = width;
    fault->height = height;
    fault->frame_count = frame_count;
    ps_status status = ps_image_validate_size(width, height, frame_count);
    if (status != PS_OK)
        return status;
    if ((size_t)width * height * frame_count > reading->request->pixel_budget)
        return PS_SHORT_BUFFER;
    return ps_image_create(reading->image, width, height, frame_count, palette_size);
}

ps_status ps_check_indices(const ps_reading *reading) {
    enum { BLOCK = 256 };
    const ps_image *image = reading->image;
    size_t count = image->palette_size ? ps_image_pixel_count(image) : 0;
    size_t start = 0;
    for (; start + BLOCK <= count; start += BLOCK) { /* a fixed count lets the compiler test many at once */
        uint8_t largest = 0;
        for (size_t i = 0; i < BLOCK; i++)
            largest = image->pixels[start + i] > largest ? image->pixels[start + i] : largest;
        if (largest >= image->palette_size)
            break;
    }
    for (size_t i = start; i < count; i++)
        if (image->pixels[i] >= image->palette_size)
            return ps_refuse_index(reading, image->pixels[i], ps_image_place(image, i));
    return PS_OK;
}

void *ps_list_add(ps_list *list, size_t size) {
    bool is_full = (list->count & (list->count - 1)) == 0; /* the room doubles */
    if (is_full) {
        void *items = realloc(list->items, (list->count ? list->count * 2 : 1) * size);
        if (!items)
            return NULL;
        list->items = items;
    }
    return memset((char *)list->items + list->count++ * size, 0, size);
}

void ps_art_notes_free(ps_art_notes *notes) {
    free(notes->durations.items);
    free(notes->tags.items);
    free(notes->pivots.items);
    free(notes->layers.items);
    memset(notes, 0, sizeof *notes);
}

static ps_status decode(const ps_reading *reading) {
    static const struct {
        size_t offset;
        const char *signature;
        ps_status (*decode)(const ps_reading *reading);
    } formats[] = {{0, "\x89PNG", ps_decode_png},
                   {0, "GIF8", ps_decode_gif},
                   {0, "FORM", ps_decode_ilbm},
                   {4, "\xE0\xA5", ps_decode_aseprite},
                   {0, "BM", ps_decode_bmp}};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        size_t size = strlen(formats[i].signature);
        if (reading->file.left >= formats[i].offset + size &&
            memcmp(reading->file.next + formats[i].offset, formats[i].signature, size) == 0)
            return formats[i].decode(reading);
    }
    return ps_refuse(reading, PS_DAMAGED, "it does not begin as a PNG, Aseprite, GIF, ILBM or BMP file does");
}

ps_status ps_read_picture(const uint8_t *data, size_t size, const ps_art_request *request, ps_image *image,
                          ps_art_notes *notes, ps_art_fault *fault) {
    static const ps_art_request everything = {.pixel_budget = PS_MAX_FILE_PIXELS};
    memset(image, 0, sizeof *image);
    memset(notes, 0, sizeof *notes);
    memset(fault, 0, sizeof *fault);
    ps_reading reading = {{data, size, false}, request ? request : &everything, image, notes, fault};
    ps_status status = decode(&reading);
    if (status != PS_OK) {
        ps_image_free(image);
        ps_art_notes_free(notes);
    }
    return status;
}
