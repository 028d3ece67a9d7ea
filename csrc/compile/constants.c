/* Which constants the registers hold, and where they are reloaded.
 *
 * Sets of spots are words with a bit for each. One register at a time is given the best possible schedule, by
 * dynamic programming, for the operands that the others leave. */
#include <string.h>

#include "search.h"

enum { ROUNDS = 2 };
typedef uint64_t spot_set;

/* For each step of each recipe, the spots at which its operand is at hand. */
typedef struct {
    spot_set steps[MAX_RECIPES][2];
} supply;

typedef struct {
    ps_register_costs costs;
    unsigned count;
    spot_set stores, a_changes;
    supply free;
    unsigned candidate_count;
    uint8_t values[256];
    supply offers[256];
    supply supplied[REGISTER_COUNT];
    spot_set loads[REGISTER_COUNT];
    const ps_registers *held;
    ps_registers *wanted;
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

/* For each step, the spots that would have one more operand in a register if it were supplied. */
static supply demand_on(const planner *self, unsigned name) {
    supply others = self->free;
    for (unsigned other = 0; other < REGISTER_COUNT; other++)
        if (other != name)
            add_supply(&others, &self->supplied[other], ~(spot_set)0);
    spot_set one = 0;
    spot_set both = 0;
    for (unsigned recipe = 0; recipe < MAX_RECIPES; recipe++) {
        one |= others.steps[recipe][0] | others.steps[recipe][1];
        both |= others.steps[recipe][0] & others.steps[recipe][1];
    }
    supply demand;
    spot_set allowed = name == NAME_A ? self->stores : ~(spot_set)0;
    for (unsigned recipe = 0; recipe < MAX_RECIPES; recipe++)
        for (unsigned position = 0; position < 2; position++)
            demand.steps[recipe][position] = allowed & (~one | (others.steps[recipe][1 - position] & ~both));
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

/* Both halves of a pair load for less than twice the price of one. The first round expects that at the start.
 */
static int load_cost(const planner *self, unsigned name, unsigned spot, unsigned round) {
    ps_register_costs costs = self->costs;
    if (name == NAME_A || !(costs.usable >> (name ^ 1) & 1))
        return costs.load;
    if (self->loads[name ^ 1] >> spot & 1)
        return costs.load_pair - costs.load;
    return round == 0 && spot == 0 ? costs.load_pair / 2 : costs.load;
}

static void adopt(planner *self, unsigned name, const tenancy *endings) {
    memset(&self->supplied[name], 0, sizeof(supply));
    self->loads[name] = 0;
    for (unsigned i = 0; i < self->count; i++)
        self->wanted[i].values[name] = UNKNOWN;
    for (unsigned end = self->count; end > 0 && endings[end - 1].value != UNKNOWN;) {
        tenancy last = endings[end - 1];
        spot_set span = (~(spot_set)0 >> (MAX_STRETCH - end)) & (~(spot_set)0 << last.from);
        add_supply(&self->supplied[name], &self->offers[last.value], span);
        self->wanted[last.from].values[name] = (int16_t)last.value;
        if (last.from > 0 || self->held->values[name] != last.value)
            self->loads[name] |= (spot_set)1 << last.from;
        end = last.from;
    }
}

static void schedule(planner *self, unsigned name, unsigned round) {
    contender contenders[256];
    tenancy endings[MAX_STRETCH];
    unsigned count = find_contenders(self, name, contenders);
    spot_set lost = name == NAME_A ? self->a_changes | ~self->stores : 0;
    tenancy best = {0, UNKNOWN, 0};
    tenancy fresh = {HOPELESS, UNKNOWN, 0}; /* the best place so far to load a new value */
    for (unsigned spot = 0; spot < self->count; spot++) {
        spot_set bit = (spot_set)1 << spot;
        int after_load = best.saved - load_cost(self, name, spot, round);
        if (after_load > fresh.saved || lost & bit)
            fresh = (tenancy){after_load, UNKNOWN, spot};
        for (contender *next = contenders; next < contenders + count; next++) {
            if (lost & bit)
                next->best.saved = HOPELESS;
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

void ps_plan_constants(ps_register_costs costs, const ps_spot *spots, unsigned count, uint64_t a_changes,
                       const ps_registers *held, ps_registers *wanted) {
    planner self;
    self.costs = costs;
    self.count = count;
    self.stores = 0;
    self.a_changes = a_changes;
    self.candidate_count = 0;
    self.held = held;
    self.wanted = wanted;
    memset(&self.free, 0, sizeof self.free);
    memset(self.supplied, 0, sizeof self.supplied);
    memset(self.loads, 0, sizeof self.loads);
    for (unsigned i = 0; i < count; i++)
        for (unsigned name = 0; name < REGISTER_COUNT; name++)
            wanted[i].values[name] = UNKNOWN;
    survey(&self, spots);
    for (unsigned round = 0; round < ROUNDS; round++)
        for (unsigned name = 0; name < NAME_A; name++)
            if (costs.usable >> name & 1)
                schedule(&self, name, round);
    schedule(&self, NAME_A, ROUNDS);
}
