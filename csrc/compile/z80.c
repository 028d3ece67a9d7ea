/* The Z80 back end. A draw points at the screen with HL. An erase points at the background with HL and at the
 * screen with DE. Unless bands are cells, B counts bands up to zero at the end of a cell. */
#include <stdlib.h>

#include "search.h"

typedef struct {
    ps_name high, low, pair;
} pointer;

static const pointer pointers[] = {{NAME_H, NAME_L, NAME_HL}, {NAME_D, NAME_E, NAME_DE}};

static const pointer *last_pointer(const ps_coder *coder) {
    return &pointers[coder->job->erase];
}

static ps_name helpers(const ps_coder *coder) {
    return coder->job->erase ? NAME_ERASE : NAME_DRAW;
}

static void repeat(ps_coder *coder, ps_opcode up, ps_opcode down, ps_name name, int amount) {
    for (int left = abs(amount); left > 0; left--)
        ps_emit(coder, amount > 0 ? up : down, name, 0);
}

static void through_a(ps_coder *coder, ps_opcode opcode, ps_name name, unsigned number) {
    ps_emit(coder, Z80_TO_A, name, 0);
    ps_emit(coder, opcode, NAME_A, number & 0xFF);
    ps_emit(coder, Z80_FROM_A, name, 0);
}

static int through_a_weight(const ps_coder *coder) {
    return 2 * ps_weight(coder, Z80_TO_A) + ps_weight(coder, Z80_ADD_NUMBER);
}

static int add_weight(const ps_coder *coder, int amount) {
    int stepping = abs(amount) * ps_weight(coder, Z80_INC);
    return stepping < through_a_weight(coder) ? stepping : through_a_weight(coder);
}

static void add(ps_coder *coder, ps_name name, int amount) {
    if (add_weight(coder, amount) < through_a_weight(coder))
        repeat(coder, Z80_INC, Z80_DEC, name, amount);
    else
        through_a(coder, Z80_ADD_NUMBER, name, (unsigned)amount);
}

static void add_to_pair(ps_coder *coder, const pointer *at, int amount) {
    if (abs(amount) * ps_weight(coder, Z80_INC_PAIR) <= 2 * through_a_weight(coder)) {
        repeat(coder, Z80_INC_PAIR, Z80_DEC_PAIR, at->pair, amount);
    } else {
        through_a(coder, Z80_ADD_NUMBER, at->low, (unsigned)amount);
        through_a(coder, Z80_ADC_NUMBER, at->high, (unsigned)amount >> 8);
    }
}

static int pages(const ps_coder *coder, int lines) {
    return lines * (int)(coder->job->screen.line_step / 256);
}

static void move_across(ps_coder *coder, int columns) {
    for (const pointer *at = pointers; columns && at <= last_pointer(coder); at++)
        if (coder->job->screen.columns_carry)
            add_to_pair(coder, at, columns);
        else
            add(coder, at->low, columns);
}

static void move_down(ps_coder *coder, int lines) {
    for (const pointer *at = pointers; lines && at <= last_pointer(coder); at++)
        add(coder, at->high, pages(coder, lines));
}

/* Within a band the low bits of the line are known, so they can be set and reset: all that differ, or only
 * the highest, with steps for the rest. The background's lines need not lie on such bits. */
static void move_in_band(ps_coder *coder, unsigned line, unsigned target) {
    int distance = (int)target - (int)line;
    unsigned flips = 0;
    int least = add_weight(coder, pages(coder, distance));
    if (least > ps_weight(coder, Z80_SET) && !coder->job->erase && coder->job->screen.cell_lines) {
        unsigned tried = 0;
        int weight = 0;
        for (unsigned bit = coder->job->alignments / 2; bit; bit /= 2) {
            if (!((line ^ target) & bit))
                continue;
            tried |= bit;
            weight += ps_weight(coder, Z80_SET);
            int total = weight + add_weight(coder, pages(coder, (int)target - (int)(line ^ tried)));
            flips = total < least ? tried : flips;
            least = total < least ? total : least;
        }
    }
    unsigned address_flips = (unsigned)pages(coder, (int)flips);
    for (unsigned bit = 0; address_flips >> bit; bit++)
        if (address_flips >> bit & 1)
            ps_emit(coder, pages(coder, (int)target) >> bit & 1 ? Z80_SET : Z80_RES, NAME_H, bit);
    move_down(coder, (int)target - (int)(line ^ flips));
}

/* Goes to the same line of the cell below, and returns the columns that are still to be crossed. */
static int move_to_cell_below(ps_coder *coder, int columns) {
    const ps_addressing *screen = &coder->job->screen;
    if (screen->cell_move == PS_CELLS_HELPER) {
        ps_emit(coder, Z80_CALL_CELL_BELOW, helpers(coder), 0);
        return columns;
    }
    int step = (int)screen->cell_step;
    int merged = step + columns >= 0 && step + columns < 256 ? columns : 0;
    through_a(coder, Z80_ADD_NUMBER, NAME_L, (unsigned)(step + merged));
    if (coder->job->erase)
        ps_emit(coder, Z80_FROM_A, NAME_E, 0);
    ps_emit(coder, Z80_CALL_CARRY, helpers(coder), 0);
    return columns - merged;
}

static void move(ps_coder *coder, const ps_spot *from, const ps_spot *to, int columns) {
    const ps_compile_job *job = coder->job;
    int bands = to->band - from->band;
    unsigned line = from->line;
    if (job->screen.cell_lines == 0) {
        move_down(coder, to->row - from->row);
        line = to->line;
    } else if (!ps_bands_are_cells(job)) {
        for (; bands > 0; bands--, line = 0) {
            move_down(coder, (int)(job->alignments - line));
            ps_emit(coder, Z80_INC, NAME_B, 0);
            ps_emit(coder, Z80_CALL_NEXT_CELL, helpers(coder), job->alignments);
        }
    } else if (job->screen.cell_move != PS_CELLS_LINEAR) {
        for (; bands > 0; bands--)
            columns = move_to_cell_below(coder, columns);
    } else if (bands > 0) {
        columns += bands * (int)job->screen.cell_step + 256 * pages(coder, to->line - from->line);
        for (const pointer *at = pointers; at <= last_pointer(coder); at++)
            add_to_pair(coder, at, columns);
        return;
    }
    move_in_band(coder, line, to->line);
    move_across(coder, columns);
}

/* Copies a byte of the background, and returns how far across that took the pointers. */
static int copy(ps_coder *coder, int columns) {
    if (columns == 0) {
        ps_emit(coder, Z80_READ, NAME_A, 0);
        ps_emit(coder, Z80_WRITE_DE, NAME_A, 0);
        return 0;
    }
    if (coder->routine && !ps_bands_are_cells(coder->job) && coder->transfers_left-- == 0) {
        ps_emit(coder, Z80_LOAD, NAME_C, 255);
        coder->transfers_left = 254;
    }
    ps_emit(coder, columns > 0 ? Z80_LDI : Z80_LDD, NAME_A, 0);
    return columns > 0 ? 1 : -1;
}

static void travel(ps_coder *coder, const ps_spot *from, const ps_spot *to) {
    int columns = to->column - from->column;
    if (coder->job->erase && !from->is_start)
        columns -= copy(coder, columns);
    move(coder, from, to, columns);
}

static void finish(ps_coder *coder, const ps_spot *last) {
    if (coder->job->erase && !last->is_start)
        copy(coder, 0);
    ps_emit(coder, Z80_RET, NAME_A, 0);
}

static ps_register_costs register_costs(const ps_coder *coder) {
    unsigned counter = ps_bands_are_cells(coder->job) ? 0 : 1U << NAME_B;
    return (ps_register_costs){((1U << REGISTER_COUNT) - 1) ^ counter, ps_weight(coder, Z80_LOAD),
                               ps_weight(coder, Z80_LOAD_PAIR),
                               ps_weight(coder, Z80_AND_NUMBER) - ps_weight(coder, Z80_AND)};
}

static bool needs_load(const ps_registers *wanted, const ps_registers *held, ps_name name) {
    return wanted->values[name] != UNKNOWN && wanted->values[name] != held->values[name];
}

void ps_z80_load(ps_coder *coder, const ps_registers *wanted, ps_registers *held) {
    for (ps_name name = NAME_E; name <= NAME_A; name++) {
        if (!needs_load(wanted, held, name))
            continue;
        int value = wanted->values[name];
        if ((name == NAME_E || name == NAME_C) && needs_load(wanted, held, name + 1)) {
            held->values[name + 1] = wanted->values[name + 1];
            ps_emit(coder, Z80_LOAD_PAIR, name == NAME_E ? NAME_DE : NAME_BC,
                    (unsigned)(held->values[name + 1] * 256 + value));
        } else if (held->values[name] != UNKNOWN && abs(value - held->values[name]) == 1) {
            add(coder, name, value - held->values[name]);
        } else if (name == NAME_A && value == 0) {
            ps_emit(coder, Z80_XOR, NAME_A, 0);
        } else {
            ps_emit(coder, Z80_LOAD, name, (unsigned)value);
        }
        held->values[name] = (int16_t)value;
    }
}

static void apply(ps_coder *coder, ps_step step, const ps_registers *held) {
    ps_opcode opcode = Z80_STORE + 2 * (unsigned)step.operation;
    if (ps_step_counts(step)) {
        ps_emit(coder, step.operation == STEP_SUB ? Z80_INC : Z80_DEC, NAME_A, 0);
        return;
    }
    for (ps_name name = NAME_E; name < (step.operation == STEP_STORE ? REGISTER_COUNT : NAME_A); name++)
        if (ps_step_takes(step, held->values[name])) {
            ps_emit(coder, opcode, name, 0);
            return;
        }
    ps_emit(coder, opcode + 1, NAME_A, step.value);
}

static void follow(ps_coder *coder, const ps_step *steps, unsigned length, const ps_registers *held) {
    ps_emit(coder, Z80_READ, NAME_A, 0);
    for (unsigned i = 0; i < length; i++)
        apply(coder, steps[i], held);
    ps_emit(coder, Z80_STORE, NAME_A, 0);
}

static void paint(ps_coder *coder, const ps_spot *spot, const ps_registers *wanted, ps_registers *held) {
    ps_z80_load(coder, wanted, held);
    int bit = ps_lone_bit(spot);
    if (bit >= 0) {
        ps_emit(coder, spot->flip ? Z80_SET_SCREEN : Z80_RES_SCREEN, NAME_A, (unsigned)bit);
        return;
    }
    ps_recipes recipes;
    ps_find_recipes(spot, &recipes);
    if (spot->keep == 0) {
        apply(coder, recipes.steps[0][0], held);
        return;
    }
    unsigned best = 0;
    int least = 0;
    for (unsigned recipe = 0; recipe < recipes.count; recipe++) {
        ps_coder pricer = {.job = coder->job, .timing = coder->timing};
        follow(&pricer, recipes.steps[recipe], recipes.length, held);
        if (recipe == 0 || pricer.weight < least) {
            least = pricer.weight;
            best = recipe;
        }
    }
    follow(coder, recipes.steps[best], recipes.length, held);
    held->values[NAME_A] = UNKNOWN;
}

static bool suits(const ps_addressing *screen) {
    unsigned step = screen->line_step;
    return screen->column_step == 1 && step >= 256 && (step & (step - 1)) == 0 &&
           step * screen->cell_lines <= 65536 &&
           (screen->cell_move != PS_CELLS_CARRY || screen->cell_step < 256);
}

const ps_back_end ps_z80 = {travel, register_costs, paint, finish, suits};
