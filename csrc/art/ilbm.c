/* IFF pictures: planar ILBM, and the chunky PBM of Deluxe Paint for the PC. */
#include <stdlib.h>
#include <string.h>

#include "reader.h"

enum { MASK_PLANE = 1, TRANSPARENT_COLOUR = 2, LASSO = 3 };
enum { HALF_BRITE = 0x80, HOLD_AND_MODIFY = 0x800 };
enum { MOST_PLANES = 32, LONGEST_LINE = (MOST_PLANES + 1) * (PS_MAX_IMAGE_SIDE / 8) };

typedef struct {
    bool is_chunky, has_view_mode;
    unsigned picked_planes, set_planes; /* a bit for each plane of the screen that is given data, or ones */
    unsigned width, height, planes, masking, compression, transparent, view_mode;
    ps_bytes colours, body;
} ilbm;

static bool is(const uint8_t *id, const char *name) {
    return id && memcmp(id, name, 4) == 0;
}

static void read_header(ilbm *picture, ps_bytes *chunk) {
    picture->width = ps_take_big(chunk, 2);
    picture->height = ps_take_big(chunk, 2);
    ps_take(chunk, 4);
    picture->planes = ps_take_big(chunk, 1);
    picture->masking = ps_take_big(chunk, 1);
    picture->compression = ps_take_big(chunk, 1);
    ps_take(chunk, 1);
    picture->transparent = ps_take_big(chunk, 2);
}

static void read_view_mode(ilbm *picture, ps_bytes *chunk) {
    picture->has_view_mode = true;
    picture->view_mode = ps_take_big(chunk, 4);
}

static void read_destination(ilbm *picture, ps_bytes *chunk) {
    unsigned depth = ps_take_big(chunk, 1), all = (1U << (depth < 16 ? depth : 16)) - 1;
    ps_take(chunk, 1);
    picture->picked_planes = ps_take_big(chunk, 2) & all;
    picture->set_planes = ps_take_big(chunk, 2) & all & ~picture->picked_planes;
}

static ps_status read_chunks(const ps_reading *reading, ilbm *picture) {
    ps_bytes file = reading->file;
    ps_take(&file, 4);
    ps_bytes form = ps_take_part(&file, ps_take_big(&file, 4));
    const uint8_t *kind = ps_take(&form, 4);
    picture->is_chunky = is(kind, "PBM ");
    if (kind && !is(kind, "ILBM") && !picture->is_chunky)
        return ps_refuse(reading, PS_UNSUPPORTED,
                         is(kind, "ANIM") ? "it is an IFF animation (ANIM)"
                                          : "it is IFF, but not ILBM or PBM");
    while (form.left > 0) {
        const uint8_t *id = ps_take(&form, 4);
        ps_bytes chunk = ps_take_part(&form, ps_take_big(&form, 4));
        ps_take(&form, form.left > 0 ? chunk.left % 2 : 0);
        if (is(id, "BMHD"))
            read_header(picture, &chunk);
        else if (is(id, "CMAP"))
            picture->colours = chunk;
        else if (is(id, "CAMG"))
            read_view_mode(picture, &chunk);
        else if (is(id, "DEST"))
            read_destination(picture, &chunk);
        else if (is(id, "BODY"))
            picture->body = chunk;
        else if (is(id, "PCHG") || is(id, "SHAM") || is(id, "CTBL") || is(id, "BEAM") || is(id, "RAST"))
            return ps_refuse(reading, PS_UNSUPPORTED,
                             "its palette changes between lines (PCHG, SHAM, CTBL, BEAM or RAST)");
        form.overrun |= chunk.overrun;
    }
    if (!form.overrun && !picture->planes && !picture->body.next && picture->colours.left)
        return ps_refuse(reading, PS_UNSUPPORTED, "it holds a palette and no picture");
    if (form.overrun || !picture->planes || !picture->body.next)
        return ps_refuse(reading, PS_DAMAGED, "a chunk is missing or cut short");
    return PS_OK;
}

static const char *unsupported_feature(const ilbm *picture) {
    bool unmarked_ham = !picture->has_view_mode && picture->planes == 6 && picture->colours.left / 3 == 16;
    if (unmarked_ham || (picture->view_mode & HOLD_AND_MODIFY && picture->planes <= 8))
        return "it is in hold-and-modify (HAM) mode";
    if (picture->set_planes || picture->picked_planes & (picture->picked_planes + 1))
        return "its planes are moved to others (DEST)";
    if (picture->masking >= LASSO)
        return "it has a lasso mask";
    if (picture->compression > 1)
        return "its compression is not ByteRun1";
    if (picture->is_chunky && (picture->planes != 8 || picture->masking == MASK_PLANE))
        return "it is a PBM with a mask plane, or not of 8 bits";
    if (picture->planes > 8 && picture->planes != 24 && picture->planes != MOST_PLANES)
        return "it does not have 1 to 8, 24 or 32 planes";
    return NULL;
}

static void fill_palette(const ilbm *picture, ps_image *image) {
    unsigned most = image->palette_size;
    size_t stored = picture->colours.left / 3;
    bool half_brite = picture->planes == 6 && (picture->view_mode & HALF_BRITE || stored == 32);
    if (stored && stored < (half_brite ? 32 : most))
        image->palette_size = (unsigned)stored;
    for (unsigned i = 0; i < image->palette_size; i++) {
        if (!stored) {
            uint8_t grey = (uint8_t)(i * 255 / (most - 1));
            image->palette[i] = (ps_rgba){grey, grey, grey, 255};
        } else if (half_brite && i >= 32) {
            ps_rgba full = image->palette[i - 32];
            image->palette[i] = (ps_rgba){full.r / 2, full.g / 2, full.b / 2, 255};
        } else {
            const uint8_t *entry = picture->colours.next + (size_t)i * 3;
            image->palette[i] = (ps_rgba){entry[0], entry[1], entry[2], 255};
        }
    }
    if (picture->masking == TRANSPARENT_COLOUR && picture->transparent < image->palette_size)
        image->palette[picture->transparent].a = 0;
}

static bool read_line(ilbm *picture, uint8_t *line, size_t size) {
    for (size_t done = 0; done < size;) {
        unsigned code = picture->compression ? ps_take_big(&picture->body, 1) : 0;
        if (code == 128)
            continue;
        bool repeats = code > 128;
        size_t count = repeats ? 257 - code : picture->compression ? code + 1 : size;
        const uint8_t *bytes = ps_take(&picture->body, repeats ? 1 : count);
        if (!bytes || count > size - done)
            return false;
        for (size_t i = 0; i < count; i++)
            line[done++] = bytes[repeats ? 0 : i];
    }
    return true;
}

/* Gathers one pixel's bits from `count` planes. */
static uint8_t gather(const uint8_t *planes, size_t plane_size, unsigned count, unsigned x) {
    unsigned value = 0;
    for (unsigned plane = 0; plane < count; plane++)
        value |= ((unsigned)planes[plane * plane_size + x / 8] >> (7 - x % 8) & 1U) << plane;
    return (uint8_t)value;
}

static ps_status read_body(const ps_reading *reading, ilbm *picture, uint8_t *hidden) {
    uint8_t line[LONGEST_LINE] = {0}, *out = reading->image->pixels;
    size_t plane_size = (size_t)(picture->width + 15) / 16 * 2;
    size_t size = picture->is_chunky ? picture->width + picture->width % 2
                                     : plane_size * (picture->planes + (hidden ? 1 : 0));
    for (unsigned y = 0; y < picture->height; y++) {
        if (!read_line(picture, line, size))
            return ps_refuse(reading, PS_DAMAGED, "a row of pixels has the wrong length");
        for (unsigned x = 0; x < picture->width; x++) {
            if (picture->planes <= 8)
                *out++ = picture->is_chunky ? line[x] : gather(line, plane_size, picture->planes, x);
            else
                for (unsigned plane = 0; plane < MOST_PLANES; plane += 8)
                    *out++ =
                        plane < picture->planes ? gather(line + plane * plane_size, plane_size, 8, x) : 255;
            if (hidden)
                *hidden++ = !gather(line + picture->planes * plane_size, plane_size, 1, x);
        }
    }
    return ps_check_indices(reading);
}

ps_status ps_decode_ilbm(const ps_reading *reading) {
    ilbm picture = {0};
    ps_status status = read_chunks(reading, &picture);
    if (status != PS_OK)
        return status;
    const char *feature = unsupported_feature(&picture);
    if (feature)
        return ps_refuse(reading, PS_UNSUPPORTED, feature);
    status = ps_begin_image(reading, picture.width, picture.height, 1,
                            picture.planes <= 8 ? 1U << picture.planes : 0);
    if (status != PS_OK)
        return status;
    fill_palette(&picture, reading->image);
    if (picture.masking != MASK_PLANE)
        return read_body(reading, &picture, NULL);
    uint8_t *hidden = malloc(ps_image_pixel_count(reading->image));
    status = hidden ? read_body(reading, &picture, hidden) : PS_NO_MEMORY;
    if (status == PS_OK)
        status = ps_image_hide(reading->image, hidden);
    free(hidden);
    return status;
}
