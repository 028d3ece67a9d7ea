/* From a phase of a bank to a routine: find the bytes, order them, choose the constants, write the code. */
#include <stdlib.h>

#include "search.h"

static bool is_power_of_two(unsigned number) {
    return number != 0 && (number & (number - 1)) == 0;
}

static const ps_back_end *back_end_of(const ps_compile_job *job) {
    return job->screen.cpu == PS_CPU_6502 ? &ps_mos6502 : &ps_z80;
}

static bool is_valid(const ps_compile_job *job) {
    const ps_bank *bank = job->bank;
    unsigned cell_lines = job->screen.cell_lines ? job->screen.cell_lines : 1;
    return back_end_of(job)->suits(&job->screen) && job->top < bank->height && is_power_of_two(cell_lines) &&
           cell_lines <= 64 && is_power_of_two(job->alignments) && job->alignments <= cell_lines &&
           job->alignment < job->alignments && job->frame < bank->frame_count && job->phase < bank->phases &&
           bank->layout.unit_bytes == 1 && bank->layout.planes == 1 &&
           (job->blend != PS_BLEND_MASK || bank->layout.mask != PS_MASK_NONE ||
            bank->layout.pixels_per_byte == 1) &&
           (!job->screen.pushes || (job->screen.cpu != PS_CPU_6502 && job->screen.cell_lines == 0));
}

static bool pushes(const ps_compile_job *job) {
    return job->screen.pushes && !job->erase && job->bank->layout.pixels_per_byte == 1 &&
           (job->blend == PS_BLEND_MASK || job->blend == PS_BLEND_STAMP);
}

/* Where lines never break step, bands only keep the blocks of the tour compact. */
static unsigned band_height(const ps_compile_job *job) {
    return job->screen.cell_lines || pushes(job) ? job->alignments : 8;
}

static ps_spot spot_at(const ps_compile_job *job, unsigned column, unsigned row) {
    const ps_bank *bank = job->bank;
    const uint8_t *unit = job->bytes + job->frame * bank->frame_size + job->phase * bank->phase_size +
                          ps_bank_unit_offset(bank, job->top + row, column);
    ps_spot spot = {.column = (uint16_t)column,
                    .row = (uint16_t)row,
                    .band = (uint16_t)((job->alignment + row) / band_height(job)),
                    .line = (uint16_t)((job->alignment + row) % band_height(job)),
                    .flip = unit[bank->image_offset]};
    if (job->blend == PS_BLEND_MASK && bank->layout.mask == PS_MASK_NONE)
        spot.keep = spot.flip ? 0 : 0xFF; /* pen 0 is clear */
    else if (job->blend == PS_BLEND_MASK)
        spot.keep = bank->layout.mask == PS_MASK_KEEP ? unit[0] : (uint8_t)~unit[0];
    else if (job->blend != PS_BLEND_STAMP)
        spot.keep = job->blend == PS_BLEND_XOR ? 0xFF : (uint8_t)~spot.flip;
    return spot;
}

static bool changes(ps_spot spot) {
    return spot.keep != 0xFF || spot.flip != 0;
}

static unsigned columns_reached(const ps_compile_job *job) {
    unsigned across = job->bank->layout.pixels_per_byte;
    return (job->bank->width + job->phase * job->bank->phase_step + across - 1) / across;
}

ps_status ps_compile_find_top(ps_compile_job *job) {
    if (!is_valid(job))
        return PS_BAD_ARGUMENT;
    job->top = 0;
    for (unsigned row = 0; row < job->bank->height; row++)
        for (unsigned column = 0; column < columns_reached(job); column++)
            if (changes(spot_at(job, column, row))) {
                job->top = row;
                return PS_OK;
            }
    return PS_OK;
}

static size_t find_spots(const ps_compile_job *job, ps_spot *spots) {
    unsigned columns = columns_reached(job);
    unsigned rows = job->bank->height - job->top;
    size_t count = 0;
    for (unsigned first = 0, end = band_height(job) - job->alignment; first < rows;
         first = end, end += band_height(job))
        for (unsigned column = 0; column < columns; column++)
            for (unsigned row = first; row < end && row < rows; row++) {
                spots[count] = spot_at(job, column, row);
                count += changes(spots[count]);
            }
    return count;
}

/* `spots[-1]` is where the pointer is. */
static void write_stretch(const ps_back_end *cpu, ps_coder *coder, const ps_spot *spots, unsigned count,
                          ps_registers *held) {
    ps_registers wanted[MAX_STRETCH];
    bool paints = cpu->paint && !coder->job->erase;
    uint64_t a_changes = 0;
    if (paints) {
        ps_coder pricer = {.job = coder->job, .timing = coder->timing};
        for (unsigned i = 0; i < count; i++) {
            pricer.changed_a = false;
            cpu->travel(&pricer, spots + i - 1, spots + i);
            a_changes |= (uint64_t)pricer.changed_a << i;
        }
        ps_plan_constants(cpu->register_costs(coder), spots, count, a_changes, held, wanted);
    }
    for (unsigned i = 0; i < count; i++) {
        cpu->travel(coder, spots + i - 1, spots + i);
        if (a_changes >> i & 1)
            held->values[NAME_A] = UNKNOWN;
        if (paints)
            cpu->paint(coder, spots + i, &wanted[i], held);
    }
}

/* Orders the spots after `start`, and writes all but the return. */
static void write_tour(const ps_back_end *cpu, ps_coder *coder, ps_spot *start, size_t count) {
    ps_plan_tour(cpu, (ps_coder){.job = coder->job, .timing = coder->timing}, start, start + 1, count);
    ps_registers held = {{UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN}};
    for (size_t done = 0; done < count; done += MAX_STRETCH)
        write_stretch(cpu, coder, start + 1 + done,
                      count - done < MAX_STRETCH ? (unsigned)(count - done) : MAX_STRETCH, &held);
}

ps_status ps_compile(const ps_compile_job *job, ps_routine *routine) {
    const ps_back_end *cpu = back_end_of(job);
    *routine = (ps_routine){0};
    if (!is_valid(job))
        return PS_BAD_ARGUMENT;
    ps_spot *start = malloc(((size_t)job->bank->columns * job->bank->height + 1) * sizeof *start);
    if (!start)
        return PS_NO_MEMORY;
    *start = (ps_spot){.line = (uint16_t)job->alignment, .is_start = true};
    size_t count = find_spots(job, start + 1);
    *routine = (ps_routine){.screen = job->screen, .alignments = job->alignments};
    for (size_t i = 1; i <= count; i++)
        routine->last_row = start[i].row > routine->last_row ? start[i].row : routine->last_row;

    ps_coder coder = {.job = job, .timing = job->screen.cpu == PS_CPU_Z80_ROUNDED, .routine = routine};
    if (pushes(job))
        ps_write_pushes(&coder, start + 1, count);
    else
        write_tour(cpu, &coder, start, count);
    cpu->finish(&coder, start + count);
    free(start);
    if (coder.out_of_memory)
        ps_routine_free(routine);
    return coder.out_of_memory ? PS_NO_MEMORY : PS_OK;
}
