/* The 6502 back end. Y indexes a pointer in zero page, of which only the page moves. Unless bands are cells,
 * X counts bands up to zero at the end of a cell. The only constant at hand is the one that was stored last.
 */
#include <stdlib.h>

#include "search.h"

/* From the top left byte, leaving out what a helper adds at the end of a cell. */
static unsigned offset_of(const ps_compile_job *job, const ps_spot *spot) {
    const ps_addressing *screen = &job->screen;
    unsigned offset = spot->column * screen->column_step + spot->row * screen->line_step;
    if (screen->cell_lines == job->alignments)
        offset += spot->band * (screen->cell_step - screen->cell_lines * screen->line_step);
    return offset;
}

static void turn_pages(ps_coder *coder, ps_name pointer, int pages) {
    int adding = ps_weight(coder, MOS_LDA_PAGE) + ps_weight(coder, MOS_CLC) +
                 ps_weight(coder, MOS_ADC_NUMBER) + ps_weight(coder, MOS_STA_PAGE);
    if (abs(pages) * ps_weight(coder, MOS_INC_PAGE) <= adding) {
        for (int left = abs(pages); left > 0; left--)
            ps_emit(coder, pages > 0 ? MOS_INC_PAGE : MOS_DEC_PAGE, pointer, 0);
        return;
    }
    ps_emit(coder, MOS_LDA_PAGE, pointer, 0);
    ps_emit(coder, MOS_CLC, NAME_A, 0);
    ps_emit(coder, MOS_ADC_NUMBER, NAME_A, (unsigned)pages & 0xFF);
    ps_emit(coder, MOS_STA_PAGE, pointer, 0);
}

static void move(ps_coder *coder, const ps_spot *from, const ps_spot *to) {
    const ps_compile_job *job = coder->job;
    for (int bands = ps_bands_are_cells(job) ? 0 : to->band - from->band; bands > 0; bands--) {
        ps_emit(coder, MOS_INX, NAME_A, 0);
        ps_emit(coder, MOS_SKIP_CALL, NAME_A, 0);
        ps_emit(coder, MOS_CALL_NEXT_CELL, job->erase ? NAME_ERASE : NAME_DRAW, job->alignments);
    }
    unsigned here = offset_of(job, from);
    unsigned there = offset_of(job, to);
    int pages = (int)(there / 256) - (int)(here / 256);
    if (pages)
        turn_pages(coder, NAME_SCREEN, pages);
    if (pages && job->erase)
        turn_pages(coder, NAME_BACKGROUND, pages);
    unsigned distance = (there - here) % 256;
    if (from->is_start || (distance > 1 && distance < 255))
        ps_emit(coder, MOS_LDY, NAME_A, there % 256);
    else if (distance)
        ps_emit(coder, distance == 1 ? MOS_INY : MOS_DEY, NAME_A, there % 256);
}

static void apply(ps_coder *coder, ps_step step) {
    ps_emit(coder, MOS_LDA_NUMBER + (unsigned)step.operation, NAME_A, step.value);
}

/* Leaves the new byte in A. A first step can take its operand from A, and the old byte from the screen. */
static void work_out(ps_coder *coder, const ps_spot *spot, int a) {
    if (spot->keep == 0) {
        if (a != spot->flip)
            ps_emit(coder, MOS_LDA_NUMBER, NAME_A, spot->flip);
        return;
    }
    ps_recipes recipes;
    ps_find_recipes(spot, &recipes);
    const ps_step *steps = NULL;
    for (unsigned recipe = 0; a != UNKNOWN && recipe < recipes.count && recipe < LOGICAL_RECIPES; recipe++)
        if (ps_step_takes(recipes.steps[recipe][0], a))
            steps = recipes.steps[recipe];
    if (steps) {
        ps_emit(coder, MOS_LDA_SCREEN + (unsigned)steps[0].operation, NAME_SCREEN, 0);
    } else {
        steps = recipes.steps[0];
        ps_emit(coder, MOS_LDA_SCREEN, NAME_SCREEN, 0);
        apply(coder, steps[0]);
    }
    if (recipes.length == 2)
        apply(coder, steps[1]);
}

static void travel(ps_coder *coder, const ps_spot *from, const ps_spot *to) {
    coder->changed_a = from->is_start || from->keep != 0;
    move(coder, from, to);
    if (coder->job->erase)
        ps_emit(coder, MOS_LDA_SCREEN, NAME_BACKGROUND, 0);
    else
        work_out(coder, to, coder->changed_a ? UNKNOWN : from->flip);
    ps_emit(coder, MOS_STA_SCREEN, NAME_SCREEN, 0);
}

static void finish(ps_coder *coder, const ps_spot *last) {
    (void)last;
    ps_emit(coder, MOS_RTS, NAME_A, 0);
}

static bool suits(const ps_addressing *screen) {
    return screen->cell_move == PS_CELLS_LINEAR &&
           screen->cell_step >= screen->cell_lines * screen->line_step;
}

const ps_back_end ps_mos6502 = {.travel = travel, .finish = finish, .suits = suits};
