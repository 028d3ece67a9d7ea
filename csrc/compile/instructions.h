/* The instructions that back ends choose from, and the coder that collects or merely prices them. */
#ifndef PHASESHIFT_COMPILE_INSTRUCTIONS_H
#define PHASESHIFT_COMPILE_INSTRUCTIONS_H

#include "phaseshift/compile.h"

typedef enum {
    Z80_LOAD,
    Z80_LOAD_PAIR,
    Z80_TO_A,
    Z80_FROM_A,
    Z80_READ,
    Z80_WRITE_DE,
    /* Each is followed by the same operation on a number. */
    Z80_STORE,
    Z80_STORE_NUMBER,
    Z80_AND,
    Z80_AND_NUMBER,
    Z80_OR,
    Z80_OR_NUMBER,
    Z80_XOR,
    Z80_XOR_NUMBER,
    Z80_ADD,
    Z80_ADD_NUMBER,
    Z80_SUB,
    Z80_SUB_NUMBER,
    Z80_ADC_NUMBER,
    Z80_INC,
    Z80_DEC,
    Z80_INC_PAIR,
    Z80_DEC_PAIR,
    Z80_SET,
    Z80_RES,
    Z80_SET_SCREEN,
    Z80_RES_SCREEN,
    Z80_LDI,
    Z80_LDD,
    Z80_CALL_NEXT_CELL,
    Z80_CALL_CARRY,
    Z80_CALL_CELL_BELOW,
    Z80_RET,
    Z80_PUSH,
    Z80_SP_FROM_HL,
    Z80_DEC_SP,
    Z80_SAVE_SP,
    Z80_RESTORE_SP,

    MOS_LDA_NUMBER,
    MOS_AND_NUMBER,
    MOS_ORA_NUMBER,
    MOS_EOR_NUMBER,
    MOS_LDA_SCREEN,
    MOS_AND_SCREEN,
    MOS_ORA_SCREEN,
    MOS_EOR_SCREEN,
    MOS_STA_SCREEN,
    MOS_LDY,
    MOS_INY,
    MOS_DEY,
    MOS_INX,
    MOS_INC_PAGE,
    MOS_DEC_PAGE,
    MOS_LDA_PAGE,
    MOS_STA_PAGE,
    MOS_CLC,
    MOS_ADC_NUMBER,
    MOS_SKIP_CALL,
    MOS_CALL_NEXT_CELL,
    MOS_RTS,
    OPCODE_COUNT
} ps_opcode;

/* The registers that can hold constants come first, each next to the other half of its pair. */
typedef enum {
    NAME_E,
    NAME_D,
    NAME_C,
    NAME_B,
    NAME_A,
    NAME_H,
    NAME_L,
    NAME_BC,
    NAME_DE,
    NAME_HL,
    NAME_SCREEN,
    NAME_BACKGROUND,
    NAME_DRAW,
    NAME_ERASE,
    NAME_COUNT
} ps_name;

typedef struct {
    const char *text; /* R stands for the name and N for the number */
    uint8_t size;
    uint8_t cycles[2]; /* plain, and rounded; a conditional call is not made */
    bool changes_a;
} ps_opcode_row;

extern const ps_opcode_row ps_opcodes[OPCODE_COUNT];

/* The search minimises a weight: time first, then size. */
enum { CYCLE_WEIGHT = 8 };

typedef struct {
    const ps_compile_job *job;
    unsigned timing;     /* the column of the cost table */
    ps_routine *routine; /* NULL while instructions are only priced */
    size_t capacity;
    bool out_of_memory;
    int weight;
    bool changed_a;
    unsigned transfers_left; /* the Z80's block moves before its counter would borrow */
} ps_coder;

void ps_append(ps_coder *coder, ps_instruction instruction);

static inline int ps_weight(const ps_coder *coder, ps_opcode opcode) {
    return ps_opcodes[opcode].cycles[coder->timing] * CYCLE_WEIGHT + ps_opcodes[opcode].size;
}

static inline void ps_emit(ps_coder *coder, ps_opcode opcode, ps_name name, unsigned number) {
    coder->weight += ps_weight(coder, opcode);
    coder->changed_a |= ps_opcodes[opcode].changes_a;
    if (coder->routine)
        ps_append(coder, (ps_instruction){(uint8_t)opcode, (uint8_t)name, (uint16_t)number});
}

#endif
