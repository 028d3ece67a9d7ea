/* The sprite compiler. */
#include "phaseshift/compile.h"

#include "binding.h"

#define PSL_ROUTINE "phaseshift.routine"

static unsigned count_field(lua_State *L, int table, const char *key) {
    return (unsigned)psl_integer_field(L, table, key, 0, UINT16_MAX);
}

static ps_addressing check_addressing(lua_State *L, int index) {
    static const char *const cpus[] = {"z80", "z80_rounded", "mos6502", NULL};
    static const char *const cell_moves[] = {"linear", "carry", "helper", NULL};
    luaL_checktype(L, index, LUA_TTABLE);
    return (ps_addressing){.cpu = (ps_cpu)psl_choice_field(L, index, "costs", cpus),
                           .column_step = count_field(L, index, "column_step"),
                           .line_step = count_field(L, index, "line_step"),
                           .cell_lines = count_field(L, index, "cell_lines"),
                           .cell_step = count_field(L, index, "cell_step"),
                           .cell_move = (ps_cell_move)psl_choice_field(L, index, "cell_move", cell_moves),
                           .columns_carry = psl_boolean_field(L, index, "columns_carry"),
                           .pushes = psl_boolean_field(L, index, "pushes")};
}

static ps_compile_job check_job(lua_State *L) {
    ps_compile_job job = {.bank = luaL_checkudata(L, 1, PSL_BANK), .screen = check_addressing(L, 3)};
    job.bytes = psl_check_bank_bytes(L, 2, job.bank);
    luaL_checktype(L, 4, LUA_TTABLE);
    job.frame = count_field(L, 4, "frame");
    job.phase = count_field(L, 4, "phase");
    job.blend = (ps_blend)psl_choice_field(L, 4, "blend", psl_blends);
    job.erase = psl_boolean_field(L, 4, "erase");
    job.top = count_field(L, 4, "top");
    job.alignments = count_field(L, 4, "alignments");
    job.alignment = count_field(L, 4, "alignment");
    return job;
}

static int l_find_top(lua_State *L) {
    ps_compile_job job = check_job(L);
    ps_status status = ps_compile_find_top(&job);
    if (status != PS_OK)
        return psl_fail(L, status);
    lua_pushinteger(L, job.top);
    return 1;
}

static int l_compile(lua_State *L) {
    ps_compile_job job = check_job(L);
    ps_routine *routine = psl_new(L, PSL_ROUTINE, sizeof *routine, 0);
    ps_status status = ps_compile(&job, routine);
    if (status != PS_OK)
        return psl_fail(L, status);
    psl_account(L, routine->count * sizeof *routine->instructions);
    lua_pushinteger(L, (lua_Integer)routine->size);
    lua_pushinteger(L, routine->last_row);
    return 3;
}

static int l_free(lua_State *L) {
    ps_routine_free(luaL_checkudata(L, 1, PSL_ROUTINE));
    return 0;
}

static int l_cycles(lua_State *L) {
    const ps_routine *routine = luaL_checkudata(L, 1, PSL_ROUTINE);
    unsigned origin = (unsigned)psl_check_integer(L, 2, 0, INT32_MAX);
    unsigned address = (unsigned)psl_check_integer(L, 3, 0, INT32_MAX);
    unsigned y = (unsigned)psl_check_integer(L, 4, 0, INT32_MAX);
    lua_pushinteger(L, (lua_Integer)ps_routine_cycles(routine, origin, address, y));
    return 1;
}

static int l_key(lua_State *L) {
    const ps_routine *routine = luaL_checkudata(L, 1, PSL_ROUTINE);
    lua_pushlstring(L, (const char *)routine->instructions, routine->count * sizeof *routine->instructions);
    return 1;
}

/* Routines repeat a few hundred instructions, so the dialect is asked for each only once. */
static int l_text(lua_State *L) {
    const ps_routine *routine = luaL_checkudata(L, 1, PSL_ROUTINE);
    luaL_checktype(L, 2, LUA_TTABLE);
    luaL_checktype(L, 3, LUA_TFUNCTION);
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    for (size_t i = 0; i < routine->count; i++) {
        ps_instruction instruction = routine->instructions[i];
        int key = instruction.number << 13 | instruction.name << 8 | instruction.opcode;
        if (i > 0)
            luaL_addchar(&buffer, '\n');
        lua_rawgeti(L, 2, key);
        if (lua_isnil(L, -1)) {
            char text[PS_INSTRUCTION_TEXT_SIZE];
            ps_instruction_text(instruction, text);
            lua_pop(L, 1);
            lua_pushvalue(L, 3);
            lua_pushstring(L, text);
            lua_call(L, 1, 1);
            lua_pushvalue(L, -1);
            lua_rawseti(L, 2, key);
        }
        luaL_checkstring(L, -1);
        luaL_addvalue(&buffer);
    }
    luaL_pushresult(&buffer);
    return 1;
}

void psl_open_compile(lua_State *L) {
    static const luaL_Reg bank_methods[] = {{"compile", l_compile}, {"find_top", l_find_top}, {NULL, NULL}};
    static const luaL_Reg routine_methods[] = {
        {"cycles", l_cycles}, {"key", l_key}, {"text", l_text}, {"__gc", l_free}, {NULL, NULL}};
    psl_define_type(L, PSL_BANK, bank_methods);
    psl_define_type(L, PSL_ROUTINE, routine_methods);
}
