#include "binding.h"

/* parity(bytes): the exclusive or of all the bytes, with which tape blocks end. */
static int l_parity(lua_State *L) {
    size_t size;
    const unsigned char *bytes = (const unsigned char *)luaL_checklstring(L, 1, &size);
    unsigned parity = 0;
    for (size_t index = 0; index < size; index++)
        parity ^= bytes[index];
    lua_pushinteger(L, (lua_Integer)parity);
    return 1;
}

void psl_open_parity(lua_State *L) {
    lua_pushcfunction(L, l_parity);
    lua_setfield(L, -2, "parity");
}
