#include "binding.h"

void psl_open_compile(lua_State *L) {
    (void)L;
}
