/* Phase generation.
 *
 * Each row of each plane is packed once into a plain bit stream, leftmost pixel first. A phase is that stream
 * shifted right, and a table then moves the bits of each byte to where the machine wants them. */
#include <string.h>

#include "phaseshift/bank.h"

/* A byte a pixel at most, and the padding column. */
enum { MAX_ROW_BYTES = PS_MAX_FRAME_SIDE + 4 };

typedef struct {
    const ps_bank *bank;
    unsigned slot_bits; /* bits that a pixel takes in the stream */
    unsigned row_bytes;
    uint8_t to_machine[256];
    uint32_t offsets[MAX_ROW_BYTES]; /* of each byte of the current row within a phase */
    uint8_t stream[MAX_ROW_BYTES];
} packer;

static void build_bit_table(packer *self) {
    const ps_layout *layout = &self->bank->layout;
    self->to_machine[0] = 0;
    for (unsigned stream_bit = 0; stream_bit < 8; stream_bit++) {
        unsigned pixel = (7 - stream_bit) / self->slot_bits;
        unsigned pen_bit = stream_bit % self->slot_bits;
        unsigned moved = pen_bit < layout->packed_bits ? 1U << layout->pixel_bit[pixel][pen_bit] : 0;
        for (unsigned lower = 0; lower < 1U << stream_bit; lower++)
            self->to_machine[(1U << stream_bit) + lower] = (uint8_t)(self->to_machine[lower] | moved);
    }
}

static void locate_row(packer *self, unsigned row) {
    unsigned unit_bytes = self->bank->layout.unit_bytes;
    for (unsigned column = 0; column < self->bank->columns; column++) {
        size_t offset = ps_bank_unit_offset(self->bank, row, column);
        for (unsigned byte = 0; byte < unit_bytes; byte++)
            self->offsets[column * unit_bytes + byte] = (uint32_t)(offset + byte);
    }
}

/* Packs `(pen >> first_bit & keep) * spread ^ flip` for each pixel: a plane's bits, or the coverage. */
static void fill_stream(packer *self, const ps_pen *pens, unsigned first_bit, unsigned keep, unsigned spread,
                        unsigned flip) {
    unsigned width = self->bank->width;
    unsigned across = self->bank->layout.pixels_per_byte;
    unsigned slot_bits = self->slot_bits;
    uint8_t *next = self->stream;
    for (unsigned x = 0; x < width; x += across) {
        unsigned count = width - x < across ? width - x : across;
        unsigned byte = 0;
        for (unsigned i = 0; i < count; i++)
            byte = byte << slot_bits | ((((unsigned)pens[x + i] >> first_bit & keep) * spread) ^ flip);
        *next++ = (uint8_t)(byte << (across - count) * slot_bits);
    }
}

/* Stores the stream in every phase. `out` is the layer's place in the first. */
static void store_phases(const packer *self, uint8_t *restrict out, unsigned invert) {
    const ps_bank *bank = self->bank;
    size_t phase_size = bank->phase_size;
    unsigned step = bank->phase_step * self->slot_bits;
    unsigned end = step * bank->phases;
    uint32_t recent = 0;
    for (unsigned i = 0; i < self->row_bytes; i++) {
        recent = recent << 8 | self->stream[i];
        uint8_t *at = out + self->offsets[i];
        size_t phase_offset = 0;
        for (unsigned shift = 0; shift < end; shift += step, phase_offset += phase_size)
            at[phase_offset] = (uint8_t)(self->to_machine[recent >> shift & 0xFF] ^ invert);
    }
}

static void pack_row(packer *self, const ps_pen *pens, uint8_t *frame) {
    const ps_bank *bank = self->bank;
    const ps_layout *layout = &bank->layout;
    unsigned pen_bits = (1U << layout->packed_bits) - 1;
    if (layout->mask != PS_MASK_NONE) {
        fill_stream(self, pens, 8, 1, pen_bits, pen_bits);
        unsigned copies = bank->mask_plane_stride ? layout->planes : 1;
        for (unsigned copy = 0; copy < copies; copy++)
            store_phases(self, frame + copy * bank->mask_plane_stride,
                         layout->mask == PS_MASK_KEEP ? 0xFF : 0);
    }
    for (unsigned plane = 0; plane < layout->planes; plane++) {
        fill_stream(self, pens, plane * layout->packed_bits, pen_bits, 1, 0);
        store_phases(self, frame + bank->image_offset + plane * bank->plane_stride, 0);
    }
}

ps_status ps_bank_pack(const ps_bank *bank, const ps_sprite *sprite, uint8_t *out, size_t out_size) {
    if (sprite->width != bank->width || sprite->height != bank->height ||
        sprite->frame_count != bank->frame_count)
        return PS_BAD_ARGUMENT;
    if (out_size < bank->size)
        return PS_SHORT_BUFFER;
    ps_status status = ps_sprite_validate(sprite, 1U << ps_layout_depth(&bank->layout), NULL);
    if (status != PS_OK)
        return status;

    packer self;
    self.bank = bank;
    self.slot_bits = 8U / bank->layout.pixels_per_byte;
    self.row_bytes = bank->columns * bank->layout.unit_bytes;
    memset(self.stream, 0, sizeof self.stream);
    build_bit_table(&self);
    for (unsigned frame = 0; frame < bank->frame_count; frame++) {
        const ps_pen *pens = ps_sprite_frame(sprite, frame);
        for (unsigned row = 0; row < bank->height; row++) {
            locate_row(&self, row);
            pack_row(&self, pens + (size_t)row * bank->width, out + frame * bank->frame_size);
        }
    }
    return PS_OK;
}
