/* Finds which colours share a cell, and packs them into a machine's small palettes. */
#include <stdlib.h>
#include <string.h>

#include "phaseshift/palette.h"
#include "tile_parts.h"

void ps_merge_pens(ps_pen *pens, size_t count, const uint8_t *merged, unsigned pen_count) {
    for (size_t index = 0; index < count; index++)
        if (pens[index] < pen_count)
            pens[index] = merged[pens[index]];
}

/* Keeps a set unless a known one holds it, and forgets those that it holds. False if there is no room. */
static bool keep(ps_tile_survey *survey, ps_pen_set pens, ps_tile_fault origin) {
    for (unsigned index = 0; index < survey->set_count; index++)
        if (!(pens & ~survey->sets[index]))
            return true;
    unsigned kept = 0;
    for (unsigned index = 0; index < survey->set_count; index++) {
        if (survey->sets[index] & ~pens) {
            survey->sets[kept] = survey->sets[index];
            survey->origins[kept++] = survey->origins[index];
        }
    }
    if (kept == PS_MAX_PEN_SETS)
        return false;
    survey->sets[kept] = pens;
    survey->origins[kept] = origin;
    survey->set_count = kept + 1;
    return true;
}

static ps_status add_cell(ps_tile_survey *survey, const ps_tile_sheet *sheet, unsigned x, unsigned y,
                          unsigned owner, ps_tile_fault *fault) {
    ps_pen_set all = ps_tile_sheet_pens(sheet, x, y), pens = all & ~ps_pen_bit(PS_TILE_CLEAR);
    if (sheet->format->is_map && pens != all)
        pens |= ps_pen_bit(sheet->grid.backdrop);
    for (ps_pen_set rest = pens, pen = 0; rest; pen++, rest >>= 1)
        survey->cells[pen] += rest & 1;
    if (survey->set_size == 0)
        return PS_OK;
    *fault = ps_tile_sheet_fault(sheet, x, y, ps_pen_count(pens));
    fault->owner = owner;
    if (fault->found > survey->set_size && !survey->may_merge)
        return PS_TILE_COLOURS;
    fault->found = 0;
    return !pens || keep(survey, pens, *fault) ? PS_OK : PS_TILE_PALETTES;
}

ps_status ps_tile_survey_add(ps_tile_survey *survey, const ps_tile_format *format, ps_tile_grid grid,
                             const ps_sprite *sprite, unsigned owner, ps_tile_fault *fault) {
    ps_tile_survey grown = *survey;
    ps_tile_sheet sheet;
    ps_status status = ps_tile_sheet_open(&sheet, format, grid, sprite);
    /* The blank tile needs the backdrop, even if no art does. */
    if (status == PS_OK && format->is_map && grown.set_count == 0)
        keep(&grown, ps_pen_bit(grid.backdrop), (ps_tile_fault){.owner = owner});
    for (size_t view = 0; status == PS_OK && view < sheet.view_count; view++) {
        ps_tile_sheet_load(&sheet, view);
        for (unsigned cell = 0; cell < sheet.columns * sheet.rows && status == PS_OK; cell++)
            status = add_cell(&grown, &sheet, cell % sheet.columns * format->width,
                              cell / sheet.columns * format->height, owner, fault);
    }
    free(sheet.pens);
    if (status == PS_OK)
        *survey = grown;
    for (unsigned pen = 0; status == PS_TILE_PALETTES && survey->may_merge && pen < PS_TILE_CLEAR; pen++)
        survey->cells[pen] += grown.cells[pen] && !survey->cells[pen];
    return status;
}

unsigned ps_tile_survey_most(const ps_tile_survey *survey) {
    unsigned most = 0;
    for (unsigned index = 0; index < survey->set_count; index++)
        if (ps_pen_count(survey->sets[index]) > most)
            most = ps_pen_count(survey->sets[index]);
    return most;
}

/* How many sets with too many pens hold both of a pair. */
static unsigned crowded_sets(const ps_tile_survey *survey, ps_pen_set pair) {
    unsigned count = 0;
    for (unsigned index = 0; index < survey->set_count; index++)
        count += !(pair & ~survey->sets[index]) && ps_pen_count(survey->sets[index]) > survey->set_size;
    return count;
}

static void replace_pen(ps_tile_survey *survey, unsigned gone, unsigned into) {
    ps_tile_survey before = *survey;
    survey->set_count = 0;
    survey->cells[into] += survey->cells[gone];
    survey->cells[gone] = 0;
    for (unsigned index = 0; index < before.set_count; index++) {
        ps_pen_set pens = before.sets[index];
        keep(survey, pens & ps_pen_bit(gone) ? (pens & ~ps_pen_bit(gone)) | ps_pen_bit(into) : pens,
             before.origins[index]);
    }
}

bool ps_tile_survey_merge(ps_tile_survey *survey, const uint32_t colours[PS_TILE_CLEAR], unsigned kept,
                          unsigned *gone, unsigned *into) {
    bool is_crowded = ps_tile_survey_most(survey) > survey->set_size;
    uint64_t least = UINT64_MAX;
    for (unsigned from = 0; from < PS_TILE_CLEAR; from++) {
        for (unsigned to = 0; to < PS_TILE_CLEAR && from != kept && survey->cells[from]; to++) {
            if (to == from || !survey->cells[to])
                continue;
            unsigned gain = is_crowded ? crowded_sets(survey, ps_pen_bit(from) | ps_pen_bit(to)) : 1;
            uint64_t cost = (uint64_t)ps_colour_distance(colours[from], colours[to]) * survey->cells[from];
            if (gain && cost / gain < least) {
                least = cost / gain;
                *gone = from;
                *into = to;
            }
        }
    }
    if (least != UINT64_MAX)
        replace_pen(survey, *gone, *into);
    return least != UINT64_MAX;
}

/* The search is exact until it has taken this many steps for one number of palettes. */
enum { PATIENCE = 400000 };

typedef struct {
    const ps_tile_survey *survey;
    unsigned order[PS_MAX_PEN_SETS]; /* of the sets, the largest first */
    ps_pen_set palettes[PS_MAX_PEN_SETS];
    unsigned openers[PS_MAX_PEN_SETS]; /* the set that each palette began with */
    unsigned count, limit, steps;
} packing;

static bool pack_from(packing *self, unsigned position);

/* Tries a set in each palette that has room and lacks just `missing` of its pens. */
static bool try_palettes(packing *self, unsigned position, unsigned missing) {
    ps_pen_set pens = self->survey->sets[self->order[position]];
    for (unsigned index = 0; index < self->count; index++) {
        ps_pen_set before = self->palettes[index];
        if (ps_pen_count(pens & ~before) == missing &&
            ps_pen_count(pens | before) <= self->survey->set_size) {
            self->palettes[index] |= pens;
            if (pack_from(self, position + 1))
                return true;
            self->palettes[index] = before;
        }
    }
    return false;
}

static bool pack_from(packing *self, unsigned position) {
    if (position == self->survey->set_count)
        return true;
    if (++self->steps > PATIENCE)
        return false;
    ps_pen_set pens = self->survey->sets[self->order[position]];
    for (unsigned index = 0; index < self->count; index++)
        if (!(pens & ~self->palettes[index]))
            return pack_from(self, position + 1);
    for (unsigned missing = 1; missing <= ps_pen_count(pens); missing++)
        if (try_palettes(self, position, missing))
            return true;
    if (self->count == self->limit)
        return false;
    self->openers[self->count] = self->order[position];
    self->palettes[self->count++] = pens;
    if (pack_from(self, position + 1))
        return true;
    self->count--;
    return false;
}

static bool pack_within(packing *self, unsigned limit, ps_pen_set *palettes, unsigned *count) {
    self->count = self->steps = 0;
    self->limit = limit;
    if (!pack_from(self, 0))
        return false;
    *count = self->count;
    memcpy(palettes, self->palettes, self->count * sizeof *palettes);
    return true;
}

ps_status ps_tile_survey_pack(const ps_tile_survey *survey, unsigned limit, ps_pen_set *palettes,
                              unsigned *count, ps_tile_fault *fault) {
    packing self = {.survey = survey};
    unsigned sorted = 0;
    for (unsigned size = PS_TILE_CLEAR + 1; size > 0; size--)
        for (unsigned index = 0; index < survey->set_count; index++)
            if (ps_pen_count(survey->sets[index]) == size)
                self.order[sorted++] = index;
    *count = 0;
    pack_within(&self, PS_MAX_PEN_SETS, palettes, count);
    if (*count > limit) {
        *fault = survey->origins[self.openers[limit]];
        pack_within(&self, limit, palettes, count);
    }
    while (*count > 1 && pack_within(&self, *count - 1, palettes, count))
        continue;
    fault->found = *count;
    return *count > limit ? PS_TILE_PALETTES : PS_OK;
}
