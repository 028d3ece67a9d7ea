/* The sprite compiler: one phase of a bank to straight-line machine code. docs/compiler.md gives the
 * registers that a routine expects and the helpers that it calls. */
#ifndef PHASESHIFT_COMPILE_H
#define PHASESHIFT_COMPILE_H

#include <stddef.h>

#include "draw.h"

/* An instruction set with its cost table. */
typedef enum {
    PS_CPU_Z80,
    PS_CPU_Z80_ROUNDED, /* every memory cycle stretched to a multiple of four T-states */
    PS_CPU_6502
} ps_cpu;

/* How a pointer reaches the same line of the cell below. */
typedef enum {
    PS_CELLS_LINEAR, /* by adding `cell_step` to the address */
    PS_CELLS_CARRY,  /* by adding it to the low byte; a helper deals with a carry */
    PS_CELLS_HELPER  /* by a helper, always */
} ps_cell_move;

/* A screen is rows of cells, each `cell_lines` high. Steps are in bytes. */
typedef struct {
    ps_cpu cpu;
    unsigned column_step; /* the Z80 needs 1 */
    unsigned line_step;   /* within a cell; the Z80 needs a power of two from 256 */
    unsigned cell_lines;  /* a power of two up to 64, or 0 where lines never break step */
    unsigned cell_step;
    ps_cell_move cell_move; /* the 6502 needs PS_CELLS_LINEAR */
    bool columns_carry;     /* a line may cross a 256-byte boundary */
    bool pushes; /* a Z80 draw may write whole-byte pixels with PUSH; it needs `cell_lines` to be 0 */
} ps_addressing;

typedef struct {
    ps_addressing screen;
    const ps_bank *bank;  /* one plane of byte units */
    const uint8_t *bytes; /* the bank's */
    unsigned frame;
    unsigned phase; /* counts stored phases from 0 */
    ps_blend blend;
    bool erase;   /* copy from a background the bytes that the draw would write */
    unsigned top; /* the row at which the pointer starts; rows above it are left out */
    /* The routine serves each Y of row `top` for which Y % alignments == alignment. `alignments` is a power
     * of two up to `cell_lines`. */
    unsigned alignments, alignment;
} ps_compile_job;

typedef struct {
    uint8_t opcode; /* a row of the cost table */
    uint8_t name;   /* a register, pointer or helper */
    uint16_t number;
} ps_instruction;

typedef struct {
    ps_addressing screen;
    unsigned alignments;
    ps_instruction *instructions; /* owned by the routine */
    size_t count;
    size_t size;       /* bytes as assembled */
    unsigned last_row; /* the lowest that its pointer reaches, counted from the top */
} ps_routine;

/* Sets `top` to the first row that a draw changes, or to 0 if there is none. On failure `job` is untouched.
 */
ps_status ps_compile_find_top(ps_compile_job *job);

/* The same job always gives the same routine. On failure `routine` is empty. Either way it may be given to
 * ps_routine_free. */
ps_status ps_compile(const ps_compile_job *job, ps_routine *routine);

void ps_routine_free(ps_routine *routine);

/* Cycles through the return, with every conditional helper passed over. The routine is assembled at `origin`,
 * and draws with its top left byte at `address`, on screen line `y`. */
size_t ps_routine_cycles(const ps_routine *routine, unsigned origin, unsigned address, unsigned y);

enum { PS_INSTRUCTION_TEXT_SIZE = 48 };

/* Writes an instruction of a routine as terminated text, in the spelling of docs/architecture.md. */
void ps_instruction_text(ps_instruction instruction, char text[PS_INSTRUCTION_TEXT_SIZE]);

#endif
