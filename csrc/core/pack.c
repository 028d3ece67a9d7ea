/* Phase generation.
 *
 * Each row of each layer is packed once into a plain bit stream, leftmost pixel first. A byte of any phase is
 * made of two neighbouring bytes of that stream. So the stream is stored twice in the bank's order, the
 * second time a byte further right, and the phases come from shifting those two blocks, eight bytes at a
 * time. Last, a table moves the bits of each byte to where the machine wants them. */
#include <string.h>

#include "phaseshift/bank.h"

/* A byte a pixel at most, and the padding column. */
enum { MAX_ROW_BYTES = PS_MAX_FRAME_SIDE + 8, LEAD = 2, GROUP = 4, FRAMES_AT_ONCE = 16 };

typedef struct {
    const ps_bank *bank;
    unsigned slot_bits; /* bits that a pixel takes in the stream */
    unsigned row_bytes;
    unsigned step_bits;
    unsigned run_length; /* phases that are made of the same two bytes */
    unsigned runs;
    uint64_t gather;                 /* multiplies four pens into adjacent slots of the top 16 bits */
    uint32_t offsets[MAX_ROW_BYTES]; /* of each byte of the current row within a phase */
    uint8_t stream[LEAD + MAX_ROW_BYTES];
} packer;

static void locate_row(packer *self, unsigned row) {
    unsigned unit_bytes = self->bank->layout.unit_bytes;
    size_t offset = ps_bank_unit_offset(self->bank, row, 0);
    size_t stride = self->bank->columns > 1 ? ps_bank_unit_offset(self->bank, row, 1) - offset : 0;
    bool even = !(self->bank->layout.zigzag && self->bank->layout.column_major);
    for (unsigned column = 0; column < self->bank->columns; column++, offset += stride) {
        size_t at = even ? offset : ps_bank_unit_offset(self->bank, row, column);
        self->offsets[column * unit_bytes] = (uint32_t)at;
        self->offsets[column * unit_bytes + unit_bytes - 1] = (uint32_t)(at + unit_bytes - 1);
    }
}

/* Four pens in 16-bit lanes, clear past the end of the row. */
static inline uint64_t load_group(const ps_pen *row, unsigned x, unsigned width) {
    if (x + GROUP <= width) {
        const ps_pen *pens = row + x;
        return pens[0] | (uint64_t)pens[1] << 16 | (uint64_t)pens[2] << 32 | (uint64_t)pens[3] << 48;
    }
    uint64_t lanes = 0;
    for (unsigned i = x + GROUP; i-- > x;)
        lanes = lanes << 16 | (i < width ? row[i] : (ps_pen)PS_CLEAR);
    return lanes;
}

/* Packs `((pen >> first_bit & keep) ^ flip) * spread` for each pixel: a plane's bits, or the coverage. */
static void fill_stream(packer *self, const ps_pen *pens, unsigned first_bit, unsigned keep, unsigned flip,
                        unsigned spread) {
    const uint64_t lanes = 0x0001000100010001;
    unsigned width = self->bank->width;
    unsigned slot_bits = self->slot_bits;
    uint64_t gather = self->gather;
    uint8_t *next = self->stream + LEAD;
    uint64_t kept = keep * lanes;
    uint64_t flipped = flip * lanes;
    for (unsigned x = 0; x < width; x += 2 * GROUP, next += slot_bits) {
        uint64_t left = ((load_group(pens, x, width) >> first_bit & kept) ^ flipped) * spread;
        uint64_t right = ((load_group(pens, x + GROUP, width) >> first_bit & kept) ^ flipped) * spread;
        uint64_t slots = (left * gather >> 48) << GROUP * slot_bits | right * gather >> 48;
        if (slot_bits == 1) {
            *next = (uint8_t)slots;
        } else {
            for (unsigned i = 0; i < slot_bits; i++)
                next[i] = (uint8_t)(slot_bits < 8 ? slots >> 8 * (slot_bits - 1 - i)
                                                  : (i < GROUP ? left : right) >> 16 * (i % GROUP));
        }
    }
}

/* Stores the stream in the first and last phase of each run. `out` is the layer's place in the first phase.
 */
static void store_stream(const packer *self, uint8_t *restrict out, unsigned invert) {
    size_t last = (self->run_length - 1) * self->bank->phase_size;
    for (unsigned run = 0; run < self->runs; run++, out += last + self->bank->phase_size) {
        const uint8_t *stream = self->stream + LEAD - run;
        for (unsigned i = 0; i < self->row_bytes; i++, stream++) {
            out[self->offsets[i] + last] = (uint8_t)(stream[-1] ^ invert);
            out[self->offsets[i]] = (uint8_t)(stream[0] ^ invert);
        }
    }
}

static void pack_row(packer *self, const ps_pen *pens, uint8_t *frame) {
    const ps_bank *bank = self->bank;
    const ps_layout *layout = &bank->layout;
    unsigned pen_bits = (1U << layout->packed_bits) - 1;
    if (layout->mask != PS_MASK_NONE) {
        fill_stream(self, pens, 8, 1, 1, pen_bits);
        unsigned copies = bank->mask_plane_stride ? layout->planes : 1;
        for (unsigned copy = 0; copy < copies; copy++)
            store_stream(self, frame + copy * bank->mask_plane_stride,
                         layout->mask == PS_MASK_KEEP ? 0xFF : 0);
    }
    for (unsigned plane = 0; plane < layout->planes; plane++) {
        fill_stream(self, pens, plane * layout->packed_bits, pen_bits, 0, 1);
        store_stream(self, frame + bank->image_offset + plane * bank->plane_stride, 0);
    }
}

/* Makes `count` bytes, at most eight, of every phase of a run from those in its first and last. */
static inline void shift_bytes(uint8_t *first, size_t phase_size, unsigned step_bits, size_t last,
                               size_t count) {
    uint64_t own = 0;
    uint64_t left = 0;
    memcpy(&own, first, count);
    memcpy(&left, first + last, count);
    for (unsigned shift = step_bits; shift < 8; shift += step_bits) {
        uint64_t low = 0x0101010101010101U * (0xFFU >> shift);
        uint64_t shifted = (own >> shift & low) | (left << (8 - shift) & ~low);
        first += phase_size;
        memcpy(first, &shifted, count);
    }
}

static void shift_runs(const packer *self, uint8_t *frame) {
    size_t phase_size = self->bank->phase_size;
    size_t last = (self->run_length - 1) * phase_size;
    for (unsigned run = 0; run < self->runs; run++, frame += last + phase_size) {
        size_t done = 0;
        for (; done + 8 <= phase_size; done += 8)
            shift_bytes(frame + done, phase_size, self->step_bits, last, 8);
        for (; done < phase_size; done++)
            shift_bytes(frame + done, phase_size, self->step_bits, last, 1);
    }
}

/* A row lies alike in every frame, so it is located once for several. */
static void pack_frames(packer *self, const ps_pen *pens, unsigned count, uint8_t *out) {
    const ps_bank *bank = self->bank;
    for (unsigned row = 0; row < bank->height; row++) {
        locate_row(self, row);
        for (size_t frame = 0; frame < count; frame++)
            pack_row(self, pens + (frame * bank->height + row) * bank->width, out + frame * bank->frame_size);
    }
    for (size_t frame = 0; frame < count; frame++)
        shift_runs(self, out + frame * bank->frame_size);
}

/* Bits of the stream that hold no pen go to the bits of the byte that hold none. */
static void place_bits(const ps_layout *layout, unsigned slot_bits, uint8_t *bytes, size_t size) {
    unsigned spare = 0xFF;
    for (unsigned pixel = 0; pixel < layout->pixels_per_byte; pixel++)
        for (unsigned bit = 0; bit < layout->packed_bits; bit++)
            spare &= ~(1U << layout->pixel_bit[pixel][bit]);
    unsigned moved[8];
    bool in_place = true;
    for (unsigned bit = 0; bit < 8; bit++) {
        bool used = bit % slot_bits < layout->packed_bits;
        moved[bit] =
            used ? 1U << layout->pixel_bit[(7 - bit) / slot_bits][bit % slot_bits] : spare & (0U - spare);
        spare &= ~moved[bit];
        in_place &= moved[bit] == 1U << bit;
    }
    if (in_place)
        return;
    uint8_t to_machine[256] = {0};
    for (unsigned bit = 0; bit < 8; bit++)
        for (unsigned lower = 0; lower < 1U << bit; lower++)
            to_machine[(1U << bit) + lower] = (uint8_t)(to_machine[lower] | moved[bit]);
    for (size_t i = 0; i < size; i++)
        bytes[i] = to_machine[bytes[i]];
}

static void start(packer *self, const ps_bank *bank) {
    self->bank = bank;
    self->slot_bits = 8U / bank->layout.pixels_per_byte;
    self->row_bytes = bank->columns * bank->layout.unit_bytes;
    self->step_bits = bank->phase_step * self->slot_bits;
    self->run_length = self->step_bits < 8 ? 8 / self->step_bits : 1;
    self->runs = bank->phases / self->run_length;
    self->gather = 0;
    for (unsigned lane = 0; lane < GROUP && self->slot_bits < 8; lane++)
        self->gather |= (uint64_t)1 << (48 + (GROUP - 1 - lane) * self->slot_bits - 16 * lane);
    memset(self->stream, 0, LEAD + self->row_bytes);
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
    start(&self, bank);
    for (unsigned first = 0; first < bank->frame_count; first += FRAMES_AT_ONCE) {
        unsigned left = bank->frame_count - first;
        pack_frames(&self, ps_sprite_frame(sprite, first), left < FRAMES_AT_ONCE ? left : FRAMES_AT_ONCE,
                    out + first * bank->frame_size);
    }
    place_bits(&bank->layout, self.slot_bits, out, bank->size);
    return PS_OK;
}
