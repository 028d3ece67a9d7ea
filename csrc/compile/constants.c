/* Which constants the registers hold, and where they are reloaded.
 *
 * Sets of spots are words with a bit for each. One register at a time is given the best possible schedule, by
 * dynamic programming, for the operands that the others leave. */
#include <string.h>

#include "search.h"

enum { SHAKES = 5 };
typedef uint64_t spot_set;

/* For each step of each recipe, the spots at which its operand is at hand. */
typedef struct {
    spot_set steps[MAX_RECIPES][2];
} supply;

/* What one register does. */
typedef struct {
    supply supplied;
    spot_set loads;
    uint8_t values[MAX_STRETCH]; /* at the spots of `loads` */
} schedule;

typedef struct {
    ps_register_costs costs;
    unsigned count;
    spot_set stores, a_changes;
    supply free;
    unsigned candidate_count;
    uint8_t values[256];
    supply offers[256];
    const ps_registers *held;
    schedule schedules[REGISTER_COUNT];
} planner;

static bool several(spot_set spots) {
    return (spots & (spots - 1)) != 0;
}

static bool is_held(const planner *self, unsigned value) {
    for (unsigned name = 0; name < REGISTER_COUNT; name++)
        if (self->held->values[name] == (int)value)
            return true;
    return false;
}

/* Fills `offers` for every value, and `reach` with the spots at which each is of any use. */
static void survey_spot(planner *self, const ps_spot *spot, spot_set bit, spot_set reach[256]) {
    ps_recipes recipes;
    ps_find_recipes(spot, &recipes);
    self->stores |= spot->keep == 0 ? bit : 0;
    for (unsigned recipe = 0; recipe < recipes.count; recipe++)
        for (unsigned position = 0; position < recipes.length; position++) {
            ps_step step = recipes.steps[recipe][position];
            if (ps_step_counts(step)) {
                self->free.steps[recipe][position] |= bit;
                continue;
            }
            unsigned loose = 0xFFU ^ step.care;
            unsigned bits = 0;
            do {
                unsigned value = (step.value & step.care) | bits;
                if (!reach[value])
                    memset(&self->offers[value], 0, sizeof(supply));
                reach[value] |= bit;
                self->offers[value].steps[recipe][position] |= bit;
                bits = (bits - loose) & loose;
            } while (bits);
        }
}

static void survey(planner *self, const ps_spot *spots) {
    spot_set reach[256] = {0};
    for (unsigned i = 0; i < self->count; i++)
        if (ps_lone_bit(&spots[i]) < 0)
            survey_spot(self, &spots[i], (spot_set)1 << i, reach);
    for (unsigned value = 0; value < 256; value++)
        if (several(reach[value]) || (reach[value] && is_held(self, value)))
            self->values[self->candidate_count++] = (uint8_t)value;
}

static void add_supply(supply *total, const supply *more, spot_set where) {
    for (unsigned recipe = 0; recipe < MAX_RECIPES; recipe++)
        for (unsigned position = 0; position < 2; position++)
            total->steps[recipe][position] |= more->steps[recipe][position] & where;
}

/* The operands that registers supply, and the spots that have at least one or both of a recipe's. */
typedef struct {
    supply steps;
    spot_set one, both;
} coverage;

static coverage cover(const planner *self) {
    coverage all = {self->free, 0, 0};
    for (unsigned name = 0; name < REGISTER_COUNT; name++)
        add_supply(&all.steps, &self->schedules[name].supplied, ~(spot_set)0);
    for (unsigned recipe = 0; recipe < MAX_RECIPES; recipe++) {
        all.one |= all.steps.steps[recipe][0] | all.steps.steps[recipe][1];
        all.both |= all.steps.steps[recipe][0] & all.steps.steps[recipe][1];
    }
    return all;
}

/* For each step, the spots that would have one more operand in a register if it were supplied. */
static supply demand_on(const planner *self, unsigned name) {
    coverage others = cover(self);
    supply demand;
    spot_set allowed = name == NAME_A ? self->stores : ~(spot_set)0;
    for (unsigned recipe = 0; recipe < MAX_RECIPES; recipe++)
        for (unsigned position = 0; position < 2; position++)
            demand.steps[recipe][position] =
                allowed & (~others.one | (others.steps.steps[recipe][1 - position] & ~others.both));
    return demand;
}

/* A value in a register from one spot on, and the weight saved by all of the schedule so far. */
typedef struct {
    int saved;
    int value;
    unsigned from;
} tenancy;

typedef struct {
    spot_set uses;
    tenancy best; /* the best schedule that has this value in the register now */
} contender;

enum { HOPELESS = -(1 << 20) };

static unsigned find_contenders(const planner *self, unsigned name, contender *contenders) {
    supply demand = demand_on(self, name);
    unsigned count = 0;
    for (unsigned i = 0; i < self->candidate_count; i++) {
        int value = self->values[i];
        spot_set uses = 0;
        for (unsigned recipe = 0; recipe < MAX_RECIPES; recipe++)
            for (unsigned position = 0; position < 2; position++)
                uses |= self->offers[value].steps[recipe][position] & demand.steps[recipe][position];
        bool held = self->held->values[name] == value;
        if (several(uses) || (uses && held))
            contenders[count++] = (contender){uses, {held ? 0 : HOPELESS, value, 0}};
    }
    return count;
}

/* Both halves of a pair load for less than twice the price of one. */
static int load_cost(const planner *self, unsigned name, unsigned spot, bool hopeful) {
    ps_register_costs costs = self->costs;
    if (name == NAME_A || !(costs.usable >> (name ^ 1) & 1))
        return costs.load;
    spot_set partner = self->schedules[name ^ 1].loads;
    if (partner >> spot & 1)
        return costs.load_pair - costs.load;
    return hopeful && !partner ? costs.load_pair / 2 : costs.load;
}

static void adopt(planner *self, unsigned name, const tenancy *endings) {
    schedule *plan = &self->schedules[name];
    for (unsigned end = self->count; end > 0 && endings[end - 1].value != UNKNOWN;) {
        tenancy last = endings[end - 1];
        spot_set span = (~(spot_set)0 >> (MAX_STRETCH - end)) & (~(spot_set)0 << last.from);
        add_supply(&plan->supplied, &self->offers[last.value], span);
        plan->values[last.from] = (uint8_t)last.value;
        if (last.from > 0 || self->held->values[name] != last.value)
            plan->loads |= (spot_set)1 << last.from;
        end = last.from;
    }
}

static void clear(planner *self, unsigned name) {
    memset(&self->schedules[name], 0, sizeof(schedule));
}

/* Gives a register its best schedule, which reloads it only where that saves more than `reluctance`. */
static void reschedule(planner *self, unsigned name, int reluctance, bool hopeful) {
    contender contenders[256];
    tenancy endings[MAX_STRETCH];
    clear(self, name);
    if (!(self->costs.usable >> name & 1))
        return;
    unsigned count = find_contenders(self, name, contenders);
    spot_set lost = name == NAME_A ? self->a_changes | ~self->stores : 0;
    tenancy best = {0, UNKNOWN, 0};
    tenancy fresh = {HOPELESS, UNKNOWN, 0}; /* the best place so far to load a new value */
    for (unsigned spot = 0; spot < self->count; spot++) {
        spot_set bit = (spot_set)1 << spot;
        int after_load = best.saved - load_cost(self, name, spot, hopeful) - (spot ? reluctance : 0);
        if (after_load > fresh.saved || lost & bit)
            fresh = (tenancy){after_load, UNKNOWN, spot};
        for (unsigned i = 0; lost & bit && i < count; i++)
            contenders[i].best.saved = HOPELESS;
        for (contender *next = contenders; next < contenders + count; next++) {
            if (!(next->uses & bit))
                continue;
            if (fresh.saved > next->best.saved)
                next->best = (tenancy){fresh.saved, next->best.value, fresh.from};
            next->best.saved += self->costs.saving;
            if (next->best.saved > best.saved)
                best = next->best;
        }
        endings[spot] = best;
    }
    adopt(self, name, endings);
}

static int size_of(spot_set spots) {
    int size = 0;
    for (; spots; spots &= spots - 1)
        size++;
    return size;
}

static int total_saving(const planner *self) {
    coverage all = cover(self);
    int saved = (size_of(all.one) + size_of(all.both)) * self->costs.saving;
    for (unsigned name = 0; name < NAME_A; name += 2) {
        spot_set low = self->schedules[name].loads;
        spot_set high = self->schedules[name + 1].loads;
        saved -= size_of(low & high) * self->costs.load_pair + size_of(low ^ high) * self->costs.load;
    }
    return saved;
}

/* Registers that are each the best beside the others may still be poor together, so some are planned afresh.
 * The change stays unless it is for the worse. */
static int shake(planner *self, uint32_t choice, int saved) {
    schedule before[NAME_A];
    memcpy(before, self->schedules, sizeof before);
    unsigned first = choice >> 30;
    unsigned second = (first + 1 + (choice >> 16 & 0xFF) % 3) % NAME_A;
    clear(self, second);
    reschedule(self, first, (int)(choice >> 26 & 3) * self->costs.saving, true);
    reschedule(self, second, 0, false);
    reschedule(self, first, 0, false);
    int now = total_saving(self);
    if (now < saved)
        memcpy(self->schedules, before, sizeof before);
    return now < saved ? saved : now;
}

/* Whether every spot is a store from a register that moves leave alone. The search may not find that plan. */
static bool needs_no_loads(const ps_spot *spots, unsigned count, const ps_registers *held) {
    for (const ps_spot *spot = spots; spot < spots + count; spot++) {
        bool found = false;
        for (unsigned name = 0; name < NAME_A; name++)
            found |= held->values[name] == spot->flip;
        if (spot->keep != 0 || !found)
            return false;
    }
    return true;
}

static void search(planner *self, const ps_spot *spots) {
    survey(self, spots);
    for (unsigned name = 0; name < NAME_A; name++)
        reschedule(self, name, 2 * self->costs.saving, true);
    int saved = total_saving(self);
    uint32_t choice = 1;
    for (unsigned attempt = 0; attempt < SHAKES; attempt++)
        saved = shake(self, ps_next_choice(&choice), saved);
    reschedule(self, NAME_A, 0, false);
}

void ps_plan_constants(ps_register_costs costs, const ps_spot *spots, unsigned count, uint64_t a_changes,
                       const ps_registers *held, ps_registers *wanted) {
    planner self;
    self.costs = costs;
    self.count = count;
    self.stores = 0;
    self.a_changes = a_changes;
    self.candidate_count = 0;
    self.held = held;
    memset(&self.free, 0, sizeof self.free);
    memset(self.schedules, 0, sizeof self.schedules);
    if (!needs_no_loads(spots, count, held))
        search(&self, spots);
    for (unsigned i = 0; i < count; i++)
        for (unsigned name = 0; name < REGISTER_COUNT; name++) {
            const schedule *plan = &self.schedules[name];
            wanted[i].values[name] = (int16_t)(plan->loads >> i & 1 ? plan->values[i] : UNKNOWN);
        }
}
