#include "binding.h"

void psl_open_tiles(lua_State *L) {
    (void)L;
}
