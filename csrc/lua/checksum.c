/* The checksums of containers, and of outputs. */
#include <stdio.h>
#include <zlib.h>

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

static int l_byte_sum(lua_State *L) {
    size_t size;
    const uint8_t *bytes = (const uint8_t *)luaL_checklstring(L, 1, &size);
    uint16_t sum = 0;
    while (size-- > 0)
        sum = (uint16_t)(sum + *bytes++);
    lua_pushinteger(L, sum);
    return 1;
}

static int l_crc32(lua_State *L) {
    size_t size;
    const Bytef *bytes = (const Bytef *)luaL_checklstring(L, 1, &size);
    char digits[17];
    (void)snprintf(digits, sizeof digits, "%08lx", crc32_z(0, bytes, size));
    lua_pushstring(L, digits);
    return 1;
}

void psl_open_checksum(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"parity", l_parity}, {"byte_sum", l_byte_sum}, {"crc32", l_crc32}, {NULL, NULL}};
    psl_set_functions(L, functions);
}
