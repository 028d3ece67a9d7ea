/* Windows and OS/2 bitmaps. */
#include "reader.h"

enum { PLAIN = 0, RUNS_OF_8 = 1, RUNS_OF_4 = 2, FIELDS = 3, ALPHA_FIELDS = 6 };
enum { CORE_HEADER = 12, INFO_HEADER = 40, ALPHA_HEADER = 56, OS2_HEADER = 64, FILE_HEADER = 14 };
enum { END_OF_LINE, END_OF_PICTURE, MOVE };

typedef struct {
    unsigned width, height, depth, compression, colour_count, entry_size;
    bool top_down;
    uint32_t fields[4]; /* the bits of red, green, blue and alpha */
    ps_bytes colours, pixels;
} bitmap;

static void read_fields(bitmap *picture, ps_bytes *file, ps_bytes *header, unsigned header_size) {
    static const uint32_t of_16[] = {0x7C00, 0x3E0, 0x1F, 0}, of_32[] = {0xFF0000, 0xFF00, 0xFF, 0xFF000000};
    bool stated = picture->compression == FIELDS || picture->compression == ALPHA_FIELDS;
    unsigned count = picture->compression == ALPHA_FIELDS || header_size >= ALPHA_HEADER ? 4 : 3;
    for (unsigned i = 0; i < 4; i++) {
        if (stated)
            picture->fields[i] = i < count ? ps_take_little(header->left ? header : file, 4) : 0;
        else
            picture->fields[i] = picture->depth == 16 ? of_16[i] : of_32[i];
    }
}

static bool is_supported(const bitmap *picture, unsigned header_size) {
    unsigned depth = picture->depth;
    if (picture->compression == PLAIN)
        return depth == 24 || (depth > 0 && depth <= 32 && (depth & (depth - 1)) == 0);
    if (picture->compression == RUNS_OF_8 || picture->compression == RUNS_OF_4)
        return depth == (picture->compression == RUNS_OF_8 ? 8 : 4);
    return (picture->compression == FIELDS || picture->compression == ALPHA_FIELDS) &&
           header_size != OS2_HEADER && (depth == 16 || depth == 32);
}

static ps_status read_header(const ps_reading *reading, bitmap *picture) {
    ps_bytes file = reading->file;
    ps_take(&file, FILE_HEADER - 4);
    size_t start = ps_take_little(&file, 4);
    unsigned header_size = ps_take_little(&file, 4);
    ps_bytes header = ps_take_part(&file, header_size - 4);
    bool is_core = header_size == CORE_HEADER;
    picture->width = ps_take_little(&header, is_core ? 2 : 4);
    int64_t height = ps_take_little_signed(&header, is_core ? 2 : 4);
    picture->top_down = height < 0;
    picture->height = (unsigned)(height < 0 ? -height : height);
    ps_take(&header, 2);
    picture->depth = ps_take_little(&header, 2);
    if (header_size >= INFO_HEADER) {
        picture->compression = ps_take_little(&header, 4);
        ps_take(&header, 12);
        picture->colour_count = ps_take_little(&header, 4);
        ps_take(&header, 4);
    }
    read_fields(picture, &file, &header, header_size);
    picture->entry_size = is_core ? 3 : 4;
    picture->colours = ps_take_part(&file, start - (reading->file.left - file.left));
    picture->pixels = file;
    if (header.overrun || file.overrun)
        return ps_refuse(reading, PS_DAMAGED, "the header is cut short");
    if (!is_supported(picture, header_size))
        return ps_refuse(reading, PS_UNSUPPORTED,
                         "it is not plain, RLE or bit fields of 1 to 32 bits a pixel");
    size_t most = picture->depth <= 8 ? 1U << picture->depth : 0;
    if (most > picture->colours.left / picture->entry_size)
        most = picture->colours.left / picture->entry_size;
    if (picture->colour_count == 0 || picture->colour_count > most)
        picture->colour_count = (unsigned)most;
    return picture->depth <= 8 && most == 0 ? ps_refuse(reading, PS_DAMAGED, "the palette is missing")
                                            : PS_OK;
}

static size_t row_start(const bitmap *picture, unsigned row) {
    return (size_t)(picture->top_down ? row : picture->height - 1 - row) * picture->width;
}

static uint8_t index_at(const uint8_t *bytes, unsigned depth, unsigned x) {
    return (uint8_t)((unsigned)bytes[x * depth / 8] >> (8 - depth - x * depth % 8) & ((1U << depth) - 1));
}

static uint8_t channel(uint32_t pixel, uint32_t field) {
    return (uint8_t)(field ? ((uint64_t)(pixel & field) * 255 + field / 2) / field : 0);
}

static bool read_rows(bitmap *picture, ps_image *image) {
    const uint32_t *fields = picture->fields;
    ps_rgba *colours = (ps_rgba *)image->pixels;
    bool has_alpha = fields[3] && picture->compression != PLAIN;
    for (unsigned row = 0; row < picture->height; row++) {
        ps_bytes line =
            ps_take_part(&picture->pixels, (size_t)(picture->width * picture->depth + 31) / 32 * 4);
        if (line.overrun)
            return false;
        size_t at = row_start(picture, row);
        for (unsigned x = 0; x < picture->width; x++, at++) {
            if (image->palette_size) {
                image->pixels[at] = index_at(line.next, picture->depth, x);
                continue;
            }
            uint32_t pixel = ps_take_little(&line, picture->depth / 8);
            colours[at] = (ps_rgba){channel(pixel, fields[0]), channel(pixel, fields[1]),
                                    channel(pixel, fields[2]), channel(pixel, fields[3])};
            has_alpha |= colours[at].a != 0;
        }
    }
    /* Programs that do not mean the fourth byte as alpha leave it zero. */
    if (!image->palette_size && !has_alpha)
        for (size_t i = 0; i < (size_t)image->width * image->height; i++)
            colours[i].a = 255;
    return true;
}

/* Pixels that the runs pass over keep index 0. */
static bool read_runs(bitmap *picture, ps_image *image) {
    ps_bytes *bytes = &picture->pixels;
    unsigned depth = picture->depth;
    for (size_t x = 0, row = 0; row < picture->height;) {
        unsigned count = ps_take_little(bytes, 1);
        const uint8_t *values = ps_take(bytes, 1);
        if (!values)
            return false;
        bool repeats = count > 0;
        if (!repeats && *values == END_OF_PICTURE)
            break;
        if (!repeats && *values == END_OF_LINE) {
            x = 0;
            row++;
            continue;
        }
        if (!repeats && *values == MOVE) {
            x += ps_take_little(bytes, 1);
            row += ps_take_little(bytes, 1);
            continue;
        }
        if (!repeats) {
            count = *values;
            values = ps_take(bytes, (size_t)(count * depth + 15) / 16 * 2);
        }
        /* Some programs encode the padding of each row as well. */
        if (!values || (x + count) * depth > (size_t)(picture->width * depth + 31) / 32 * 32)
            return false;
        uint8_t *line = image->pixels + row_start(picture, (unsigned)row);
        for (unsigned i = 0; i < count && x + i < picture->width; i++)
            line[x + i] = index_at(values, depth, repeats ? i % (8 / depth) : i);
        x += count;
    }
    return true;
}

ps_status ps_decode_bmp(const ps_reading *reading) {
    bitmap picture = {0};
    ps_image *image = reading->image;
    ps_status status = read_header(reading, &picture);
    if (status == PS_OK)
        status = ps_begin_image(reading, picture.width, picture.height, 1, picture.colour_count);
    if (status != PS_OK)
        return status;
    for (unsigned i = 0; i < picture.colour_count; i++) {
        const uint8_t *entry = picture.colours.next + (size_t)i * picture.entry_size;
        image->palette[i] = (ps_rgba){entry[2], entry[1], entry[0], 255};
    }
    bool has_runs = picture.compression == RUNS_OF_8 || picture.compression == RUNS_OF_4;
    if (!(has_runs ? read_runs(&picture, image) : read_rows(&picture, image)))
        return ps_refuse(reading, PS_DAMAGED, "a row of pixels has the wrong length");
    return ps_check_indices(reading);
}
