/* The exact choice of one option from each of several lists, by dynamic programming over the bytes spent. */
#include <math.h>
#include <stdint.h>

#include "binding.h"

enum { MOST_OPTIONS = 255, MOST_CELLS = 1 << 28 };

typedef struct {
    size_t size;
    double time;
} option;

/* Reads list `position` of the first argument. Its first option must have no size. */
static size_t read_options(lua_State *L, size_t position, option *options) {
    lua_rawgeti(L, 1, (int)position + 1);
    luaL_checktype(L, -1, LUA_TTABLE);
    size_t count = lua_rawlen(L, -1);
    luaL_argcheck(L, count >= 1 && count <= MOST_OPTIONS, 1, "a list has no options, or too many");
    for (size_t index = 0; index < count; index++) {
        lua_rawgeti(L, -1, (int)index + 1);
        luaL_checktype(L, -1, LUA_TTABLE);
        options[index].size = (size_t)psl_integer_field(L, lua_gettop(L), "size", 0, index ? INT32_MAX : 0);
        lua_getfield(L, -1, "time");
        options[index].time = luaL_checknumber(L, -1);
        lua_pop(L, 2);
    }
    lua_pop(L, 1);
    return count;
}

/* `least[room]` is the least time of the lists so far within `room` bytes. Going down, it reads only old
 * values. */
static void add_list(double *least, uint8_t *taken, size_t rooms, const option *options, size_t count) {
    for (size_t room = rooms; room-- > 0;) {
        double best = least[room] + options[0].time;
        taken[room] = 0;
        for (size_t index = 1; index < count; index++) {
            double time = options[index].size <= room
                              ? least[room - options[index].size] + options[index].time
                              : HUGE_VAL;
            if (time < best) {
                best = time;
                taken[room] = (uint8_t)index;
            }
        }
        least[room] = best;
    }
}

/* knapsack(lists, room, enough): for lists of { size =, time = }, the position of each one's choice. The
 * total time is the least within `room` bytes, or no more than `enough`; and then the bytes are the fewest.
 * Nil if it is too large. */
static int l_knapsack(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    size_t lists = lua_rawlen(L, 1);
    size_t rooms = (size_t)psl_check_integer(L, 2, 0, INT32_MAX) + 1;
    double enough = luaL_checknumber(L, 3);
    if (lists + sizeof(double) > MOST_CELLS / rooms)
        return 0;
    option options[MOST_OPTIONS] = {{0, 0}};
    double *least = lua_newuserdata(L, rooms * sizeof(double));
    uint8_t *taken = lua_newuserdata(L, rooms * lists);
    for (size_t room = 0; room < rooms; room++)
        least[room] = 0;
    for (size_t list = 0; list < lists; list++)
        add_list(least, taken + list * rooms, rooms, options, read_options(L, list, options));
    size_t room = 0;
    while (least[room] > enough && least[room] > least[rooms - 1])
        room++;
    lua_createtable(L, (int)lists, 0);
    for (size_t list = lists; list-- > 0;) {
        size_t index = taken[list * rooms + room];
        read_options(L, list, options);
        room -= options[index].size;
        lua_pushinteger(L, (lua_Integer)index + 1);
        lua_rawseti(L, -2, (int)list + 1);
    }
    return 1;
}

void psl_open_knapsack(lua_State *L) {
    lua_pushcfunction(L, l_knapsack);
    lua_setfield(L, -2, "knapsack");
}
