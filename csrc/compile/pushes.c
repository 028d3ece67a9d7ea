/* The Z80 back end for bytes that are simply stored, where SP is free. Each row goes from right to left: a
 * run of odd length has its last byte stored through HL, and the rest are pushed in pairs from DE and BC. */
#include <stdlib.h>

#include "search.h"

enum { LOOKAHEAD = 64 };

/* A byte at `place`, or a pair of bytes just to the left of it. */
typedef struct {
    ps_spot place;
    int value;
    bool is_pair;
} piece;

typedef struct {
    ps_spot hl, sp;
    bool sp_is_set;
    ps_registers held;
} state;

static size_t cut_row(const ps_spot *first, const ps_spot *end, piece *pieces) {
    size_t count = 0;
    while (end > first) {
        const ps_spot *run = end - 1;
        while (run > first && run[-1].column + 1 == run->column)
            run--;
        if ((end - run) % 2) {
            end--;
            pieces[count++] = (piece){*end, end->flip, false};
        }
        for (; end > run; end -= 2) {
            pieces[count] = (piece){end[-1], end[-1].flip * 256 + end[-2].flip, true};
            pieces[count++].place.column++;
        }
    }
    return count;
}

/* The column after a sprite's last may be the next line's first, so the step to or from it must carry. */
static void move_hl(ps_coder *coder, ps_spot from, ps_spot to) {
    unsigned past = coder->job->bank->columns;
    bool leaves = from.column == past && to.column != past;
    bool arrives = to.column == past && from.column != past;
    if (leaves)
        ps_emit(coder, Z80_DEC_PAIR, NAME_HL, 0);
    from.column = (uint16_t)(from.column - leaves);
    to.column = (uint16_t)(to.column - arrives);
    ps_z80.travel(coder, &from, &to);
    if (arrives)
        ps_emit(coder, Z80_INC_PAIR, NAME_HL, 0);
}

static void move_sp(ps_coder *coder, state *now, ps_spot to) {
    ps_coder by_hl = {.job = coder->job, .timing = coder->timing};
    move_hl(&by_hl, now->hl, to);
    ps_emit(&by_hl, Z80_SP_FROM_HL, NAME_HL, 0);
    int gap = now->sp.column - to.column;
    if (now->sp_is_set && now->sp.row == to.row && gap * ps_weight(coder, Z80_DEC_SP) <= by_hl.weight) {
        for (; gap > 0; gap--)
            ps_emit(coder, Z80_DEC_SP, NAME_HL, 0);
        return;
    }
    if (!now->sp_is_set)
        ps_emit(coder, Z80_SAVE_SP, NAME_HL, 0);
    move_hl(coder, now->hl, to);
    ps_emit(coder, Z80_SP_FROM_HL, NAME_HL, 0);
    now->hl = to;
    now->sp_is_set = true;
}

static ps_registers with_pair(ps_name low, int value) {
    ps_registers wanted = {{UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN}};
    wanted.values[low] = (int16_t)(value % 256);
    wanted.values[low + 1] = (int16_t)(value / 256);
    return wanted;
}

static bool holds(const ps_registers *held, ps_name low, int value) {
    return held->values[low] == value % 256 && held->values[low + 1] == value / 256;
}

/* A pair that has the value already; or else the one whose own value can wait longer. */
static ps_name choose_pair(const ps_registers *held, const piece *next, const piece *end) {
    for (const piece *later = next; later < end && later - next < LOOKAHEAD; later++)
        for (ps_name low = NAME_E; later->is_pair && low <= NAME_C; low += 2)
            if (holds(held, low, later->value))
                return later == next ? low : (ps_name)(NAME_C - low);
    return held->values[NAME_E] == UNKNOWN ? NAME_E : NAME_C;
}

static void write_pieces(ps_coder *coder, const piece *next, const piece *end) {
    state now = {.held = {{UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN}}};
    const ps_registers nothing = now.held;
    for (; next < end; next++) {
        if (!next->is_pair) {
            move_hl(coder, now.hl, next->place);
            now.hl = next->place;
            ps_z80.paint(coder, &next->place, &nothing, &now.held);
            continue;
        }
        ps_name low = choose_pair(&now.held, next, end);
        ps_registers wanted = with_pair(low, next->value);
        move_sp(coder, &now, next->place);
        ps_z80_load(coder, &wanted, &now.held);
        ps_emit(coder, Z80_PUSH, low == NAME_E ? NAME_DE : NAME_BC, 0);
        now.sp = next->place;
        now.sp.column -= 2;
    }
    if (now.sp_is_set)
        ps_emit(coder, Z80_RESTORE_SP, NAME_HL, 0);
}

void ps_write_pushes(ps_coder *coder, const ps_spot *spots, size_t count) {
    piece *pieces = malloc((count + 1) * sizeof *pieces);
    if (!pieces) {
        coder->out_of_memory = true;
        return;
    }
    size_t piece_count = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && spots[end].row == spots[first].row)
            end++;
        piece_count += cut_row(spots + first, spots + end, pieces + piece_count);
    }
    write_pieces(coder, pieces, pieces + piece_count);
    free(pieces);
}
