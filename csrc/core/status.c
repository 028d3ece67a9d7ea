#include "phaseshift/status.h"

#include <stddef.h>

static const struct {
    const char *code, *text;
} statuses[] = {
    [PS_OK] = {"ok", "no fault"},
    [PS_NO_MEMORY] = {"memory", "there is not enough memory"},
    [PS_SHORT_BUFFER] = {"short-buffer", "the buffer is too small"},
    [PS_BAD_ARGUMENT] = {"argument", "an argument is out of range"},
    [PS_BAD_LAYOUT] = {"layout", "the layout does not give each bit of a pixel its own place in a byte"},
    [PS_BAD_PHASES] = {"phases", "the number of phases is not a power of two that fits a unit"},
    [PS_BAD_PEN] = {"pen-range", "a pixel uses a pen that the machine does not have"},
    [PS_BAD_SAMPLE] = {"sample", "a row holds a character that is not a pixel"},
    [PS_DAMAGED] = {"damaged", "the file is damaged or cut short"},
    [PS_UNSUPPORTED] = {"unsupported", "the file uses a feature that cannot be read"},
    [PS_EMPTY] = {"empty", "there are no pixels"},
    [PS_TILE_COLOURS] = {"tile-colours", "a piece has more colours than a palette holds"},
    [PS_TILE_ROW] = {"row-colours", "a row of a tile has more than two colours"},
    [PS_TILE_PALETTES] = {"too-many-palettes", "the pieces need more palettes than the machine has"},
    [PS_TILE_SPACE] = {"too-many-tiles", "the art needs more tiles than the machine has"},
    [PS_TILE_PIECES] = {"too-many-sprites", "a frame needs more hardware sprites than the machine has"},
    [PS_TILE_LINE] = {"crowded-line", "a scan line has more hardware sprites than the machine shows"},
    [PS_IMAGE_LIMIT] = {"image-limit", "the image is past the limit of 8192x8192 pixels"},
    [PS_FRAME_LIMIT] = {"frame-limit", "a frame is past the limit of 1024x1024 pixels"},
    [PS_FRAME_COUNT_LIMIT] = {"frame-count-limit", "the file is past the limit of 65,536 frames"},
    [PS_PIXEL_LIMIT] = {"pixel-limit", "the file is past the limit of 256 megapixels"},
    [PS_COLOUR_LIMIT] = {"colour-limit", "the file is past the limit of 65,536 colours"},
    [PS_OUTPUT_LIMIT] = {"output-limit", "the sprite is past the limit of 1 GiB of output"},
};

static size_t known(ps_status status) {
    return (size_t)status < sizeof statuses / sizeof *statuses ? (size_t)status : PS_BAD_ARGUMENT;
}

const char *ps_status_text(ps_status status) {
    return statuses[known(status)].text;
}

const char *ps_status_code(ps_status status) {
    return statuses[known(status)].code;
}
