#include "binding.h"

#include <stdlib.h>
#include <string.h>

void psl_set_functions(lua_State *L, const luaL_Reg *functions) {
    for (; functions->name; functions++) {
        lua_pushcfunction(L, functions->func);
        lua_setfield(L, -2, functions->name);
    }
}

void psl_define_type(lua_State *L, const char *type, const luaL_Reg *methods) {
    luaL_newmetatable(L, type);
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, "__index");
    psl_set_functions(L, methods);
    lua_pop(L, 1);
}

void *psl_new(lua_State *L, const char *type, size_t header_size, size_t payload_size) {
    void *object = memset(lua_newuserdata(L, header_size + payload_size), 0, header_size);
    luaL_getmetatable(L, type);
    lua_setmetatable(L, -2);
    return object;
}

static int l_free_owned(lua_State *L) {
    void **owned = lua_touserdata(L, 1);
    free(*owned);
    *owned = NULL;
    return 0;
}

void **psl_new_owner(lua_State *L) {
    void **owned = lua_newuserdata(L, sizeof *owned);
    *owned = NULL;
    if (luaL_newmetatable(L, "phaseshift.owner")) {
        lua_pushcfunction(L, l_free_owned);
        lua_setfield(L, -2, "__gc");
    }
    lua_setmetatable(L, -2);
    return owned;
}

void psl_account(lua_State *L, size_t size) {
    if (size >= 4096)
        lua_gc(L, LUA_GCSTEP, (int)(size >> 10));
}

static long to_integer(lua_State *L, int index, const char *what, long low, long high) {
    lua_Number number = lua_tonumber(L, index);
    if (lua_type(L, index) == LUA_TNUMBER && number >= (lua_Number)low && number <= (lua_Number)high &&
        number == (lua_Number)(long)number)
        return (long)number;
    return luaL_error(L, "%s must be a whole number from %d to %d", what, (int)low, (int)high);
}

long psl_check_integer(lua_State *L, int index, long low, long high) {
    return to_integer(L, index, "an argument", low, high);
}

long psl_integer_field(lua_State *L, int table, const char *key, long low, long high) {
    lua_getfield(L, table, key);
    long value = to_integer(L, -1, key, low, high);
    lua_pop(L, 1);
    return value;
}

long psl_integer_item(lua_State *L, int table, size_t position, long low, long high) {
    lua_rawgeti(L, table, (int)position);
    long value = to_integer(L, -1, "an item of a list", low, high);
    lua_pop(L, 1);
    return value;
}

int psl_choice_field(lua_State *L, int table, const char *key, const char *const *names) {
    lua_getfield(L, table, key);
    const char *name = lua_tostring(L, -1);
    for (int i = 0; name && names[i]; i++) {
        if (strcmp(name, names[i]) == 0) {
            lua_pop(L, 1);
            return i;
        }
    }
    return luaL_error(L, "%s cannot be '%s'", key, name ? name : luaL_typename(L, -1));
}

bool psl_boolean_field(lua_State *L, int table, const char *key) {
    lua_getfield(L, table, key);
    bool value = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return value;
}

void psl_set_integer(lua_State *L, const char *key, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, key);
}

void psl_set_string(lua_State *L, const char *key, const char *value) {
    lua_pushstring(L, value);
    lua_setfield(L, -2, key);
}

void psl_set_place(lua_State *L, ps_place place) {
    psl_set_integer(L, "frame", place.frame);
    psl_set_integer(L, "x", place.x);
    psl_set_integer(L, "y", place.y);
}

int psl_fail(lua_State *L, ps_status status) {
    lua_pushnil(L);
    lua_newtable(L);
    psl_set_string(L, "code", ps_status_code(status));
    psl_set_string(L, "message", ps_status_text(status));
    return 2;
}
