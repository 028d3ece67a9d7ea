/* GIF, through giflib. Frames are put together as web browsers show them. */
#include <gif_lib.h>
#include <string.h>

#include "reader.h"

/* The index of pixels that nothing has drawn, in a file that names no transparent one. */
enum { SPARE_INDEX = 255 };
/* Some encoders write this for DISPOSE_PREVIOUS, and browsers take it so. */
enum { OTHER_DISPOSE_PREVIOUS = 4 };

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

typedef struct {
    const ps_reading *reading;
    ps_bytes source;
    GifFileType *gif;
    GraphicsControlBlock control;
    unsigned frame;
    ps_canvas canvas, earlier;
    uint8_t clear_index;
} gif_reader;

static int read_bytes(GifFileType *gif, GifByteType *out, int count) {
    const uint8_t *bytes = ps_take(gif->UserData, (size_t)count);
    if (!bytes)
        return 0;
    memcpy(out, bytes, (size_t)count);
    return count;
}

static ps_status refuse(const gif_reader *reader, int error) {
    const char *text = reader->source.overrun ? "it ends before the picture does" : GifErrorString(error);
    return ps_refuse(reader->reading, error == D_GIF_ERR_NOT_ENOUGH_MEM ? PS_NO_MEMORY : PS_DAMAGED,
                     text ? text : "");
}

static ps_status check(const gif_reader *reader, int result) {
    return result == GIF_OK ? PS_OK : refuse(reader, reader->gif->Error);
}

static ps_status read_extension(gif_reader *reader) {
    int code;
    GifByteType *block;
    int result = DGifGetExtension(reader->gif, &code, &block);
    if (result == GIF_OK && code == PLAINTEXT_EXT_FUNC_CODE)
        reader->control = no_control; /* it was for this text, which is not drawn */
    if (result == GIF_OK && block && code == GRAPHICS_EXT_FUNC_CODE)
        result = DGifExtensionToGCB(block[0], block + 1, &reader->control);
    while (result == GIF_OK && block)
        result = DGifGetExtensionNext(reader->gif, &block);
    return check(reader, result);
}

/* Passes over a frame's pixels, and notes how long it shows. */
static ps_status survey_frame(gif_reader *reader) {
    const GifFileType *gif = reader->gif;
    if (reader->frame == PS_MAX_FRAMES)
        return PS_FRAME_COUNT_LIMIT;
    if (gif->Image.Left + gif->Image.Width > gif->SWidth || gif->Image.Top + gif->Image.Height > gif->SHeight)
        return ps_refuse(reader->reading, PS_DAMAGED, "a frame lies outside the picture");
    unsigned *duration = ps_list_add(&reader->reading->notes->durations, sizeof *duration);
    if (!duration)
        return PS_NO_MEMORY;
    *duration = reader->control.DelayTime ? (unsigned)reader->control.DelayTime * 10 : PS_USUAL_DURATION;
    int code_size;
    GifByteType *block;
    int result = DGifGetCode(reader->gif, &code_size, &block);
    while (result == GIF_OK && block)
        result = DGifGetCodeNext(reader->gif, &block);
    return check(reader, result);
}

static size_t row_start(const GifFileType *gif, int row) {
    return (size_t)(gif->Image.Top + row) * (size_t)gif->SWidth + (size_t)gif->Image.Left;
}

static ps_rgba colour_of(GifColorType entry) {
    return (ps_rgba){entry.Red, entry.Green, entry.Blue, 255};
}

static ps_status draw_row(gif_reader *reader, const ColorMapObject *map, int row) {
    GifPixelType line[PS_MAX_IMAGE_SIDE];
    int width = reader->gif->Image.Width;
    ps_status status = check(reader, DGifGetLine(reader->gif, line, width));
    size_t at = row_start(reader->gif, row);
    for (int x = 0; x < width && status == PS_OK; x++, at++) {
        if (line[x] == reader->control.TransparentColor)
            continue;
        if (line[x] >= map->ColorCount) {
            ps_place place = ps_image_place(reader->reading->image, at);
            place.frame = reader->frame;
            return ps_refuse_index(reader->reading, line[x], place);
        }
        reader->canvas.colours[at] = colour_of(map->Colors[line[x]]);
        reader->canvas.indices[at] = line[x];
    }
    return status;
}

/* Copies the frame's rectangle, or clears it if there is nothing to copy from. */
static void replace_rectangle(const gif_reader *reader, ps_canvas *to, const ps_canvas *from) {
    for (int row = 0; row < reader->gif->Image.Height; row++) {
        size_t at = row_start(reader->gif, row);
        for (int x = 0; x < reader->gif->Image.Width; x++, at++) {
            to->colours[at] = from ? from->colours[at] : (ps_rgba){0, 0, 0, 0};
            to->indices[at] = from ? from->indices[at] : reader->clear_index;
        }
    }
}

static void begin_animation(gif_reader *reader, const ColorMapObject *map) {
    ps_image *image = reader->reading->image;
    image->palette_size = (unsigned)map->ColorCount;
    for (int i = 0; i < map->ColorCount; i++)
        image->palette[i] = colour_of(map->Colors[i]);
    int transparent = reader->control.TransparentColor;
    reader->clear_index = (uint8_t)(transparent == NO_TRANSPARENT_COLOR ? SPARE_INDEX : transparent);
    memset(reader->canvas.indices, reader->clear_index, (size_t)image->width * image->height);
}

static ps_status draw_frame(gif_reader *reader) {
    static const struct { int first, step; } passes[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const GifImageDesc *frame = &reader->gif->Image;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : reader->gif->SColorMap;
    if (!map)
        return ps_refuse(reader->reading, PS_DAMAGED, "the palette is missing");
    if (frame->Width == 0 || frame->Height == 0)
        return ps_refuse(reader->reading, PS_DAMAGED, "a frame has no pixels");
    if (reader->frame == 0)
        begin_animation(reader, map);
    int disposal = reader->control.DisposalMode;
    if (disposal == OTHER_DISPOSE_PREVIOUS)
        disposal = DISPOSE_PREVIOUS;
    if (disposal == DISPOSE_PREVIOUS) {
        if (!reader->earlier.colours && ps_canvas_create(&reader->earlier, reader->reading->image) != PS_OK)
            return PS_NO_MEMORY;
        replace_rectangle(reader, &reader->earlier, &reader->canvas);
    }
    ps_status status = PS_OK;
    for (int pass = frame->Interlace ? 1 : 0; pass < (frame->Interlace ? 5 : 1); pass++)
        for (int row = passes[pass].first; row < frame->Height && status == PS_OK; row += passes[pass].step)
            status = draw_row(reader, map, row);
    if (status == PS_OK)
        status = ps_canvas_store(&reader->canvas, reader->reading->image, reader->frame);
    if (disposal == DISPOSE_PREVIOUS || disposal == DISPOSE_BACKGROUND)
        replace_rectangle(reader, &reader->canvas, disposal == DISPOSE_PREVIOUS ? &reader->earlier : NULL);
    return status;
}

static ps_status each_frame(gif_reader *reader, ps_status (*visit)(gif_reader *reader)) {
    int error = 0;
    reader->source = reader->reading->file;
    reader->control = no_control;
    reader->frame = 0;
    reader->gif = DGifOpen(&reader->source, read_bytes, &error);
    if (!reader->gif)
        return refuse(reader, error);
    ps_status status = PS_OK;
    for (GifRecordType type = UNDEFINED_RECORD_TYPE; status == PS_OK && type != TERMINATE_RECORD_TYPE;) {
        status = check(reader, DGifGetRecordType(reader->gif, &type));
        if (status == PS_OK && type == EXTENSION_RECORD_TYPE) {
            status = read_extension(reader);
        } else if (status == PS_OK && type == IMAGE_DESC_RECORD_TYPE) {
            status = check(reader, DGifGetImageHeader(reader->gif));
            if (status == PS_OK)
                status = visit(reader);
            reader->frame++;
            reader->control = no_control;
        }
    }
    DGifCloseFile(reader->gif, &error);
    return status;
}

ps_status ps_decode_gif(const ps_reading *reading) {
    gif_reader reader = {.reading = reading};
    ps_bytes header = reading->file;
    ps_take(&header, 6);
    unsigned width = ps_take_little(&header, 2);
    unsigned height = ps_take_little(&header, 2);
    if (width > PS_MAX_IMAGE_SIDE || height > PS_MAX_IMAGE_SIDE)
        return PS_IMAGE_LIMIT;
    ps_status status = each_frame(&reader, survey_frame);
    if (status == PS_OK)
        status = ps_begin_image(reading, width, height, reader.frame, 1);
    if (status == PS_OK)
        status = ps_canvas_create(&reader.canvas, reading->image);
    if (status == PS_OK)
        status = each_frame(&reader, draw_frame);
    ps_canvas_free(&reader.canvas);
    ps_canvas_free(&reader.earlier);
    return status;
}
