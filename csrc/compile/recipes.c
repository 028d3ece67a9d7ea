/* The ways to change one byte. Bits that a second step overwrites are free in the first, so that one constant
 * can serve many bytes. */
#include "search.h"

static ps_step exactly(ps_operation operation, unsigned value) {
    return (ps_step){(uint8_t)operation, (uint8_t)value, 0xFF};
}

static void add(ps_recipes *recipes, ps_step first, ps_step second) {
    recipes->steps[recipes->count][0] = first;
    recipes->steps[recipes->count++][1] = second;
}

void ps_find_recipes(const ps_spot *spot, ps_recipes *recipes) {
    unsigned keep = spot->keep;
    unsigned ones = spot->flip;
    unsigned zeros = 0xFF & ~(keep | ones);
    if (keep == 0 || zeros == 0 || ones == 0) {
        ps_operation operation = keep == 0 ? STEP_STORE : keep == 0xFF ? STEP_XOR : ones ? STEP_OR : STEP_AND;
        recipes->count = recipes->length = 1;
        recipes->steps[0][0] = exactly(operation, operation == STEP_AND ? keep : ones);
        return;
    }
    recipes->count = 0;
    recipes->length = 2;
    add(recipes, (ps_step){STEP_AND, (uint8_t)keep, (uint8_t)~ones}, exactly(STEP_OR, ones));
    add(recipes, (ps_step){STEP_OR, (uint8_t)ones, (uint8_t)~zeros}, exactly(STEP_AND, ~zeros));
    add(recipes, exactly(STEP_OR, ~keep), exactly(STEP_XOR, zeros));
    add(recipes, exactly(STEP_AND, keep), exactly(STEP_SUB, 256 - ones));
    add(recipes, exactly(STEP_OR, ~keep), exactly(STEP_ADD, 256 - zeros));
}

int ps_lone_bit(const ps_spot *spot) {
    unsigned changed = 0xFFU ^ spot->keep;
    if (changed == 0 || (changed & (changed - 1)) != 0)
        return -1;
    int bit = 0;
    while (changed >>= 1)
        bit++;
    return bit;
}
