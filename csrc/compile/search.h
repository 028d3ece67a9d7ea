/* What the search and the back ends share. */
#ifndef PHASESHIFT_COMPILE_SEARCH_H
#define PHASESHIFT_COMPILE_SEARCH_H

#include "instructions.h"

/* A byte of the screen that the sprite changes, to (old & keep) ^ flip. */
typedef struct {
    uint16_t column, row;
    /* Rows are cut into bands wherever a cell may end. A band's lines count from 0, like its cell's. */
    uint16_t band, line;
    uint8_t keep, flip;
    bool is_start; /* only the place where the pointer begins */
} ps_spot;

/* Whether every band is a whole cell, so that a routine has no need to count lines. */
static inline bool ps_bands_are_cells(const ps_compile_job *job) {
    return job->screen.cell_lines == 0 || job->alignments == job->screen.cell_lines;
}

/* A fixed sequence of arbitrary choices, whose high bits are the best mixed. */
static inline uint32_t ps_next_choice(uint32_t *state) {
    return *state = *state * 1664525U + 1013904223U;
}

typedef enum { STEP_STORE, STEP_AND, STEP_OR, STEP_XOR, STEP_ADD, STEP_SUB } ps_operation;

/* An operation whose operand is `value` in the bits of `care`, and anything in the others. */
typedef struct {
    uint8_t operation, value, care;
} ps_step;

static inline bool ps_step_takes(ps_step step, int operand) {
    return operand >= 0 && ((operand ^ step.value) & step.care) == 0;
}

/* Whether the step is an increment or a decrement, which needs no operand. */
static inline bool ps_step_counts(ps_step step) {
    return step.operation >= STEP_ADD && step.value == 0xFF;
}

/* The shortest ways to change a byte. The first three use only logical operations. */
enum { MAX_RECIPES = 5, LOGICAL_RECIPES = 3 };
typedef struct {
    unsigned count, length;
    ps_step steps[MAX_RECIPES][2];
} ps_recipes;

void ps_find_recipes(const ps_spot *spot, ps_recipes *recipes);

/* The bit that a spot sets or clears, if it does nothing else; otherwise -1. */
int ps_lone_bit(const ps_spot *spot);

/* Registers that hold constants, numbered as in ps_name. The last is the accumulator, which serves only
 * stores. */
enum { REGISTER_COUNT = NAME_A + 1, UNKNOWN = -1 };
typedef struct {
    int16_t values[REGISTER_COUNT];
} ps_registers;

/* What a CPU offers for keeping constants. Costs are weights. */
typedef struct {
    unsigned usable; /* a bit for each register */
    int load, load_pair;
    int saving; /* of each operand that is found in a register */
} ps_register_costs;

typedef struct {
    /* Gets from one spot to another in the same band or a later one, with all the work that depends on their
     * order. Its weight is what the tour minimises. */
    void (*travel)(ps_coder *coder, const ps_spot *from, const ps_spot *to);
    /* Only for a CPU with registers to spare: `paint` loads the `wanted` values that are known, and changes
     * the byte. */
    ps_register_costs (*register_costs)(const ps_coder *coder);
    void (*paint)(ps_coder *coder, const ps_spot *spot, const ps_registers *wanted, ps_registers *held);
    void (*finish)(ps_coder *coder, const ps_spot *last);
    bool (*suits)(const ps_addressing *screen);
} ps_back_end;

extern const ps_back_end ps_z80, ps_mos6502;

/* Loads the `wanted` values that are known. */
void ps_z80_load(ps_coder *coder, const ps_registers *wanted, ps_registers *held);

/* Writes all but the return of a routine that may use SP, for spots that keep nothing and come row by row. */
void ps_write_pushes(ps_coder *coder, const ps_spot *spots, size_t count);

/* Puts spots, which come band after band and column after column, into a cheap order. */
void ps_plan_tour(const ps_back_end *cpu, ps_coder pricer, const ps_spot *start, ps_spot *spots,
                  size_t count);

/* Chooses what the registers should hold at each of up to MAX_STRETCH spots. A value is given only where it
 * is loaded. `a_changes` has a bit for each spot that is reached with the accumulator changed. */
enum { MAX_STRETCH = 64 };
void ps_plan_constants(ps_register_costs costs, const ps_spot *spots, unsigned count, uint64_t a_changes,
                       const ps_registers *held, ps_registers *wanted);

#endif
