/* The cost table, and all that follows from it: text, sizes and exact times. */
#include "instructions.h"

#include <stdio.h>
#include <stdlib.h>

const ps_opcode_row ps_opcodes[OPCODE_COUNT] = {
    [Z80_LOAD] = {"ld R,N", 2, {7, 8}, false},
    [Z80_LOAD_PAIR] = {"ld R,N", 3, {10, 12}, false},
    [Z80_TO_A] = {"ld a,R", 1, {4, 4}, true},
    [Z80_FROM_A] = {"ld R,a", 1, {4, 4}, false},
    [Z80_READ] = {"ld a,(hl)", 1, {7, 8}, true},
    [Z80_WRITE_DE] = {"ld (de),a", 1, {7, 8}, false},
    [Z80_STORE] = {"ld (hl),R", 1, {7, 8}, false},
    [Z80_STORE_NUMBER] = {"ld (hl),N", 2, {10, 12}, false},
    [Z80_AND] = {"and R", 1, {4, 4}, true},
    [Z80_AND_NUMBER] = {"and N", 2, {7, 8}, true},
    [Z80_OR] = {"or R", 1, {4, 4}, true},
    [Z80_OR_NUMBER] = {"or N", 2, {7, 8}, true},
    [Z80_XOR] = {"xor R", 1, {4, 4}, true},
    [Z80_XOR_NUMBER] = {"xor N", 2, {7, 8}, true},
    [Z80_ADD] = {"add a,R", 1, {4, 4}, true},
    [Z80_ADD_NUMBER] = {"add a,N", 2, {7, 8}, true},
    [Z80_SUB] = {"sub R", 1, {4, 4}, true},
    [Z80_SUB_NUMBER] = {"sub N", 2, {7, 8}, true},
    [Z80_ADC_NUMBER] = {"adc a,N", 2, {7, 8}, true},
    [Z80_INC] = {"inc R", 1, {4, 4}, false},
    [Z80_DEC] = {"dec R", 1, {4, 4}, false},
    [Z80_INC_PAIR] = {"inc R", 1, {6, 8}, false},
    [Z80_DEC_PAIR] = {"dec R", 1, {6, 8}, false},
    [Z80_SET] = {"set N,R", 2, {8, 8}, false},
    [Z80_RES] = {"res N,R", 2, {8, 8}, false},
    [Z80_SET_SCREEN] = {"set N,(hl)", 2, {15, 16}, false},
    [Z80_RES_SCREEN] = {"res N,(hl)", 2, {15, 16}, false},
    [Z80_LDI] = {"ldi", 2, {16, 20}, false},
    [Z80_LDD] = {"ldd", 2, {16, 20}, false},
    [Z80_CALL_NEXT_CELL] = {"call z,R_next_cell_N", 3, {10, 12}, true},
    [Z80_CALL_CARRY] = {"call c,R_carry", 3, {10, 12}, true},
    [Z80_CALL_CELL_BELOW] = {"call R_cell_below", 3, {17, 20}, true},
    [Z80_RET] = {"ret", 1, {10, 12}, false},
    [Z80_PUSH] = {"push R", 1, {11, 16}, false},
    [Z80_SP_FROM_HL] = {"ld sp,hl", 1, {6, 8}, false},
    [Z80_DEC_SP] = {"dec sp", 1, {6, 8}, false},
    [Z80_SAVE_SP] = {"ld (ps_stack_pointer),sp", 4, {20, 24}, false},
    [Z80_RESTORE_SP] = {"ld sp,(ps_stack_pointer)", 4, {20, 24}, false},

    [MOS_LDA_NUMBER] = {"lda #N", 2, {2}, true},
    [MOS_AND_NUMBER] = {"and #N", 2, {2}, true},
    [MOS_ORA_NUMBER] = {"ora #N", 2, {2}, true},
    [MOS_EOR_NUMBER] = {"eor #N", 2, {2}, true},
    [MOS_LDA_SCREEN] = {"lda (R),y", 2, {5}, true},
    [MOS_AND_SCREEN] = {"and (R),y", 2, {5}, true},
    [MOS_ORA_SCREEN] = {"ora (R),y", 2, {5}, true},
    [MOS_EOR_SCREEN] = {"eor (R),y", 2, {5}, true},
    [MOS_STA_SCREEN] = {"sta (R),y", 2, {6}, false},
    [MOS_LDY] = {"ldy #N", 2, {2}, false},
    [MOS_INY] = {"iny", 1, {2}, false},
    [MOS_DEY] = {"dey", 1, {2}, false},
    [MOS_INX] = {"inx", 1, {2}, false},
    [MOS_INC_PAGE] = {"inc R+1", 2, {5}, false},
    [MOS_DEC_PAGE] = {"dec R+1", 2, {5}, false},
    [MOS_LDA_PAGE] = {"lda R+1", 2, {3}, true},
    [MOS_STA_PAGE] = {"sta R+1", 2, {3}, false},
    [MOS_CLC] = {"clc", 1, {2}, false},
    [MOS_ADC_NUMBER] = {"adc #N", 2, {2}, true},
    /* Assemblers share no spelling for a branch without a label. */
    [MOS_SKIP_CALL] = {".byte $d0,3 ; bne past the jsr", 2, {3}, false},
    [MOS_CALL_NEXT_CELL] = {"jsr R_next_cell_N", 3, {0}, true},
    [MOS_RTS] = {"rts", 1, {6}, false},
};

void ps_instruction_text(ps_instruction instruction, char text[PS_INSTRUCTION_TEXT_SIZE]) {
    static const char *const names[NAME_COUNT] = {"e",
                                                  "d",
                                                  "c",
                                                  "b",
                                                  "a",
                                                  "h",
                                                  "l",
                                                  "bc",
                                                  "de",
                                                  "hl",
                                                  "ps_target",
                                                  "ps_source",
                                                  "ps_compiled_draw",
                                                  "ps_compiled_erase"};
    size_t length = 0;
    for (const char *next = ps_opcodes[instruction.opcode].text; *next; next++) {
        size_t room = PS_INSTRUCTION_TEXT_SIZE - length;
        if (*next == 'R')
            length += (size_t)snprintf(text + length, room, "%s", names[instruction.name]);
        else if (*next == 'N')
            length += (size_t)snprintf(text + length, room, "%u", (unsigned)instruction.number);
        else
            text[length++] = *next;
    }
    text[length] = '\0';
}

void ps_append(ps_coder *coder, ps_instruction instruction) {
    ps_routine *routine = coder->routine;
    if (routine->count == coder->capacity) {
        size_t capacity = coder->capacity ? coder->capacity * 2 : 256;
        ps_instruction *grown = realloc(routine->instructions, capacity * sizeof *grown);
        if (!grown) {
            coder->out_of_memory = true;
            return;
        }
        routine->instructions = grown;
        coder->capacity = capacity;
    }
    routine->instructions[routine->count++] = instruction;
    routine->size += ps_opcodes[instruction.opcode].size;
}

void ps_routine_free(ps_routine *routine) {
    free(routine->instructions);
    *routine = (ps_routine){0};
}

/* The 6502 takes a cycle more when an indexed read or a branch crosses a page. */
static size_t page_crossings(const ps_routine *routine, unsigned origin, unsigned address, unsigned y) {
    const ps_addressing *screen = &routine->screen;
    size_t crossings = 0;
    unsigned index = 0;
    y -= y % routine->alignments;
    for (size_t i = 0; i < routine->count; i++) {
        ps_instruction instruction = routine->instructions[i];
        ps_opcode opcode = instruction.opcode;
        origin += ps_opcodes[opcode].size;
        if (opcode >= MOS_LDA_SCREEN && opcode <= MOS_EOR_SCREEN) {
            crossings += (address % 256 + index) / 256;
        } else if (opcode >= MOS_LDY && opcode <= MOS_DEY) {
            index = instruction.number;
        } else if (opcode == MOS_SKIP_CALL) {
            y += routine->alignments;
            if (y % screen->cell_lines == 0)
                address += screen->cell_step - screen->cell_lines * screen->line_step;
            else
                crossings += (origin % 256 + ps_opcodes[MOS_CALL_NEXT_CELL].size) / 256;
        }
    }
    return crossings;
}

size_t ps_routine_cycles(const ps_routine *routine, unsigned origin, unsigned address, unsigned y) {
    ps_cpu cpu = routine->screen.cpu;
    size_t cycles = cpu == PS_CPU_6502 ? page_crossings(routine, origin, address, y) : 0;
    for (size_t i = 0; i < routine->count; i++)
        cycles += ps_opcodes[routine->instructions[i].opcode].cycles[cpu == PS_CPU_Z80_ROUNDED];
    return cycles;
}
