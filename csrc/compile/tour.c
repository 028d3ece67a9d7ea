/* The order in which bytes are visited.
 *
 * Spots are taken in blocks of bounded size, so time grows with area. Each block starts as a
 * nearest-neighbour path, and is then improved by reversing and moving parts of it. Changes that cost nothing
 * are accepted too, which is how a path gets round a corner that strands a byte. The choices come from a
 * fixed sequence. */
#include <limits.h>
#include <string.h>

#include "search.h"

enum { MAX_BLOCK = 32, NODES = MAX_BLOCK + 2, NEIGHBOURS = 4, TRIES_PER_SPOT = 48 };

/* Node 0 is where the pointer comes from, 1 to `count` are the spots, and the last is the next block. */
typedef struct {
    unsigned count;
    int costs[NODES][NODES];
    uint8_t neighbours[NODES][NEIGHBOURS];
    uint8_t path[NODES], positions[NODES];
    int total;
} block;

typedef struct {
    const ps_back_end *cpu;
    ps_coder pricer;
} tariff;

static int price(tariff *rates, const ps_spot *from, const ps_spot *to) {
    rates->pricer.weight = 0;
    rates->cpu->travel(&rates->pricer, from, to);
    return rates->pricer.weight;
}

/* The cheapest way into the next block. Only a spot on the same line, or among the first of its column, is
 * likely to be it. */
static int price_exit(tariff *rates, const ps_spot *from, const ps_spot *next, unsigned count) {
    int least = count ? INT_MAX : 0;
    for (unsigned i = 0; i < count; i++) {
        bool ends_column = i == 0 || i == count - 1 || next[i].column != next[i - 1].column ||
                           next[i].column != next[i + 1].column;
        if (ends_column || next[i].line == from->line) {
            int cost = price(rates, from, &next[i]);
            least = cost < least ? cost : least;
        }
    }
    return least;
}

static void price_block(block *self, tariff *rates, const ps_spot *entry, const ps_spot *spots,
                        unsigned next_count) {
    unsigned count = self->count;
    for (unsigned from = 0; from <= count; from++) {
        const ps_spot *spot = from ? &spots[from - 1] : entry;
        for (unsigned to = 1; to <= count; to++)
            self->costs[from][to] = to == from ? INT_MAX : price(rates, spot, &spots[to - 1]);
        self->costs[from][count + 1] = from ? price_exit(rates, spot, spots + count, next_count) : 0;
    }
}

/* The cheapest spot after `from` that is not in `taken`, or 0. Ties go to the nearest in the list. */
static unsigned nearest(const block *self, unsigned from, uint64_t taken) {
    unsigned best = 0;
    int least = INT_MAX;
    for (unsigned to = 1; to <= self->count; to++) {
        int cost = self->costs[from][to];
        if ((cost < least || (cost == least && to < from)) && !(taken >> to & 1)) {
            least = cost;
            best = to;
        }
    }
    return best;
}

static void find_neighbours(block *self) {
    for (unsigned from = 0; from <= self->count; from++) {
        uint64_t taken = (uint64_t)1 << from;
        for (unsigned rank = 0; rank < NEIGHBOURS; rank++) {
            unsigned to = nearest(self, from, taken);
            self->neighbours[from][rank] = (uint8_t)(to ? to : self->count + 1);
            taken |= (uint64_t)1 << to;
        }
    }
}

static int link(const block *self, unsigned from_position, unsigned to_position) {
    return self->costs[self->path[from_position]][self->path[to_position]];
}

static void start_path(block *self) {
    uint64_t taken = 1;
    self->path[0] = self->positions[0] = 0;
    self->total = 0;
    for (unsigned position = 1; position <= self->count + 1; position++) {
        unsigned node = position <= self->count ? nearest(self, self->path[position - 1], taken) : position;
        taken |= (uint64_t)1 << node;
        self->path[position] = (uint8_t)node;
        self->positions[node] = (uint8_t)position;
        self->total += link(self, position - 1, position);
    }
}

static void reverse(block *self, unsigned first, unsigned last) {
    for (; first < last; first++, last--) {
        uint8_t node = self->path[first];
        self->path[first] = self->path[last];
        self->path[last] = node;
        self->positions[self->path[first]] = (uint8_t)first;
        self->positions[node] = (uint8_t)last;
    }
}

static void try_reversal(block *self, unsigned first, unsigned last) {
    if (first < 1 || last > self->count || first >= last)
        return;
    int change = link(self, first - 1, last) + link(self, first, last + 1) - link(self, first - 1, first) -
                 link(self, last, last + 1);
    if (change > 0)
        return;
    for (unsigned position = first; position < last; position++)
        change += link(self, position + 1, position) - link(self, position, position + 1);
    if (change <= 0) {
        reverse(self, first, last);
        self->total += change;
    }
}

/* Swaps the run from `first` with the one from `middle`, which ends before `end`. */
static void try_swap(block *self, unsigned first, unsigned middle, unsigned end) {
    if (first < 1 || first >= middle || middle >= end || end > self->count + 1)
        return;
    int change = link(self, first - 1, middle) + link(self, end - 1, first) + link(self, middle - 1, end) -
                 link(self, first - 1, first) - link(self, middle - 1, middle) - link(self, end - 1, end);
    if (change <= 0) {
        reverse(self, first, middle - 1);
        reverse(self, middle, end - 1);
        reverse(self, first, end - 1);
        self->total += change;
    }
}

/* Tries to put a spot next to one of its neighbours, or at an end, in the way that the bits of `choice` say.
 */
static void try_change(block *self, uint32_t choice) {
    unsigned here = (choice >> 16) * (self->count + 1) >> 16;
    unsigned there = self->positions[self->neighbours[self->path[here]][(choice >> 14) % NEIGHBOURS]];
    unsigned low = here < there ? here : there;
    unsigned high = here < there ? there : here;
    unsigned length = 1 + (choice >> 9 & 3);
    switch (choice >> 11 & 7) {
    case 0:
    case 1:
        try_reversal(self, low + 1, high);
        break;
    case 2:
    case 3:
        try_reversal(self, low, high - 1);
        break;
    case 4:
        if (choice >> 9 & 1)
            try_reversal(self, here + 1, self->count);
        else
            try_reversal(self, 1, here);
        break;
    default:
        if (there > here)
            try_swap(self, here + 1, there, there + length);
        else
            try_swap(self, there, there + length, here + 1);
    }
}

/* No path is cheaper than the cheapest way into each node. */
static int lower_bound(const block *self) {
    int bound = 0;
    for (unsigned to = 1; to <= self->count + 1; to++) {
        int least = INT_MAX;
        for (unsigned from = to > self->count; from <= self->count; from++)
            least = self->costs[from][to] < least ? self->costs[from][to] : least;
        bound += least;
    }
    return bound;
}

/* Leaves the cheapest path that was seen in `best`. */
static void improve(block *self, unsigned tries, uint8_t best[NODES]) {
    int least = self->total;
    int bound = lower_bound(self);
    uint32_t choice = 1;
    memcpy(best, self->path, NODES);
    for (unsigned attempt = 0; attempt < tries && least > bound; attempt++) {
        try_change(self, ps_next_choice(&choice));
        if (self->total < least) {
            least = self->total;
            memcpy(best, self->path, NODES);
        }
    }
}

static size_t band_size(const ps_spot *spots, size_t count, size_t limit) {
    size_t size = 0;
    while (size < count && size < limit && spots[size].band == spots[0].band)
        size++;
    return size;
}

/* A band of several blocks is crossed from the side where the one before it ended. */
static void face_bands(ps_spot *spots, size_t count) {
    unsigned column = 0;
    for (size_t first = 0, size; first < count; first += size) {
        size = band_size(spots + first, count - first, count);
        size_t last = first + size - 1;
        if (size > MAX_BLOCK && 2 * column > spots[first].column + spots[last].column + 0U)
            for (size_t left = first, right = last; left < right; left++, right--) {
                ps_spot spot = spots[left];
                spots[left] = spots[right];
                spots[right] = spot;
            }
        column = spots[last].column;
    }
}

void ps_plan_tour(const ps_back_end *cpu, ps_coder pricer, const ps_spot *start, ps_spot *spots,
                  size_t count) {
    tariff rates = {cpu, pricer};
    block self = {0};
    face_bands(spots, count);
    for (size_t done = 0; done < count; done += self.count) {
        ps_spot *first = spots + done;
        ps_spot unordered[MAX_BLOCK];
        uint8_t best[NODES];
        self.count = (unsigned)band_size(first, count - done, MAX_BLOCK);
        size_t next_count = band_size(first + self.count, count - done - self.count, MAX_BLOCK);
        price_block(&self, &rates, done ? first - 1 : start, first, (unsigned)next_count);
        find_neighbours(&self);
        start_path(&self);
        improve(&self, self.count * TRIES_PER_SPOT, best);
        memcpy(unordered, first, self.count * sizeof *first);
        for (unsigned i = 0; i < self.count; i++)
            first[i] = unordered[best[i + 1] - 1];
    }
}
