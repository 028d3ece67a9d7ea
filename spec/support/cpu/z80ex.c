/* Lua 5.4 binding of libz80ex: paged memory, a log of writes, wait states and hooks. See z80.lua. */
#include <lauxlib.h>
#include <lua.h>
#include <stdint.h>
#include <string.h>
#include <z80ex/z80ex.h>

#define CORE "spec.z80ex"
enum { PAGE_SIZE = 0x2000, SLOTS = 8, RETURN_ADDRESS = 0xFFFF };
enum { TIMING_PLAIN, TIMING_CPC, TIMING_MSX };
/* Where `call` keeps its tables on the Lua stack. */
enum { AT_HOOKS = 2, AT_PORTS = 7 };

typedef struct {
    Z80EX_CONTEXT *cpu;
    lua_State *lua;
    int timing;
    size_t size;
    size_t slot_base[SLOTS], write_base[SLOTS];
    lua_Integer cycles;
    uint32_t *log; /* physical address << 8 | value */
    size_t logged, log_size;
    uint8_t memory[]; /* `size` bytes, then `size` more as they were last poked */
} core;

static const char *const register_names[] = {"af", "bc", "de", "hl", "af_", "bc_", "de_", "hl_",  "ix", "iy",
                                             "pc", "sp", "i",  "r",  "r7",  "im",  "iff", "iff2", NULL};

static uint8_t *byte_at(core *z, unsigned address) {
    return &z->memory[z->slot_base[(address / PAGE_SIZE) % SLOTS] + address % PAGE_SIZE];
}

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int m1, void *z) {
    (void)cpu, (void)m1;
    return *byte_at(z, address);
}

static void grow_log(core *z) {
    z->log_size = z->log_size * 2 + 4096;
    uint32_t *log = lua_newuserdata(z->lua, z->log_size * sizeof *log);
    if (z->logged > 0) {
        memcpy(log, z->log, z->logged * sizeof *log);
    }
    z->log = log;
    lua_setiuservalue(z->lua, 1, 1); /* every method has the core as its first argument */
}

static void write_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *data) {
    core *z = data;
    uint8_t *byte = &z->memory[z->write_base[address / PAGE_SIZE] + address % PAGE_SIZE];
    (void)cpu;
    *byte = value;
    if (z->logged == z->log_size) {
        grow_log(z);
    }
    z->log[z->logged++] = (uint32_t)(byte - z->memory) << 8 | value;
}

/* Calls hooks[name](first, second) and gives its integer result, or `otherwise`. */
static lua_Integer hook(core *z, const char *name, int first, int second, lua_Integer otherwise) {
    lua_State *L = z->lua;
    if (lua_getfield(L, AT_HOOKS, name) == LUA_TFUNCTION) {
        lua_pushinteger(L, first);
        lua_pushinteger(L, second);
        lua_call(L, 2, 1);
    }
    lua_Integer result = lua_isinteger(L, -1) ? lua_tointeger(L, -1) : otherwise;
    lua_pop(L, 1);
    return result;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, void *z) {
    (void)cpu;
    return (Z80EX_BYTE)hook(z, "input", port, 0, 0xFF);
}

static void set_integer(lua_State *L, const char *name, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}

static void write_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, Z80EX_BYTE value, void *data) {
    core *z = data;
    lua_createtable(z->lua, 0, 4);
    set_integer(z->lua, "port", port);
    set_integer(z->lua, "value", value);
    set_integer(z->lua, "cycle", z->cycles + z80ex_op_tstate(cpu));
    set_integer(z->lua, "iff", z80ex_get_reg(cpu, regIFF1));
    lua_rawseti(z->lua, AT_PORTS, luaL_len(z->lua, AT_PORTS) + 1);
    hook(z, "output", port, value, 0);
}

static Z80EX_BYTE read_vector(Z80EX_CONTEXT *cpu, void *z) {
    (void)cpu, (void)z;
    return 0xFF;
}

/* Whether stretching each machine cycle costs a microsecond more than rounding up the whole step. */
static int cpc_is_slower(int prefix, int opcode, int states) {
    if (prefix == 0xCB) {
        return 0;
    }
    if (prefix == 0xED) {
        int port_c = (opcode & 0xC6) == 0x40, load_pair = (opcode & 0xC7) == 0x43;
        int block = (opcode & 0xE4) == 0xA0 && (opcode & 3) != 1;
        return port_c || load_pair || (block && states == 12);
    }
    int push = (opcode & 0xCF) == 0xC5, restart = (opcode & 0xC7) == 0xC7;
    int taken_return = (opcode & 0xC7) == 0xC0 && states == 11, last_djnz = opcode == 0x10 && states == 8;
    int indexed = prefix != 0 && (opcode == 0x36 || opcode == 0xCB);
    return push || restart || taken_return || last_djnz || indexed || opcode == 0x22 || opcode == 0x2A ||
           opcode == 0xE3;
}

/* Runs one prefix or opcode and gives its T-states on this machine. */
static lua_Integer step(core *z) {
    int prefix = z80ex_last_op_type(z->cpu);
    unsigned pc = z80ex_get_reg(z->cpu, regPC);
    int opcode = *byte_at(z, pc);
    if (prefix == 0 && opcode == 0xED) {
        z80ex_set_reg(z->cpu, regPC, (Z80EX_WORD)(pc + 2));
        lua_Integer states = hook(z, "extended", *byte_at(z, pc + 1), 0, -1);
        if (states >= 0) {
            return states;
        }
        z80ex_set_reg(z->cpu, regPC, (Z80EX_WORD)pc);
    }
    int states = z80ex_step(z->cpu);
    if (z->timing == TIMING_CPC) {
        return (lua_Integer)((states + 3) / 4 + cpc_is_slower(prefix, opcode, states)) * 4;
    }
    return states + (z->timing == TIMING_MSX);
}

/* Offers an interrupt whose handler is EI, RET and takes no time. Its push is a write like any other. */
static int interrupt(core *z) {
    Z80EX_WORD pc = z80ex_get_reg(z->cpu, regPC), sp = z80ex_get_reg(z->cpu, regSP);
    int halted = z80ex_doing_halt(z->cpu);
    if (!z80ex_int(z->cpu)) {
        return 0;
    }
    z80ex_set_reg(z->cpu, regPC, (Z80EX_WORD)(pc + halted));
    z80ex_set_reg(z->cpu, regSP, sp);
    z80ex_set_reg(z->cpu, regIFF1, 1);
    z80ex_set_reg(z->cpu, regIFF2, 1);
    return 1;
}

static core *check_core(lua_State *L) {
    core *z = luaL_checkudata(L, 1, CORE);
    z->lua = L;
    return z;
}

static size_t check_span(lua_State *L, const core *z, lua_Integer size) {
    lua_Integer address = luaL_checkinteger(L, 2);
    luaL_argcheck(L, address >= 0 && size >= 0 && (size_t)(address + size) <= z->size, 2, "outside memory");
    return (size_t)address;
}

static void load_registers(lua_State *L, core *z, int table) {
    z80ex_reset(z->cpu);
    for (int index = 0; register_names[index]; index++) {
        lua_getfield(L, table, register_names[index]);
        z80ex_set_reg(z->cpu, (Z80_REG_T)index, (Z80EX_WORD)lua_tointeger(L, -1));
        lua_pop(L, 1);
    }
    z80ex_set_reg(z->cpu, regIM, 1);
    z80ex_set_reg(z->cpu, regIFF2, z80ex_get_reg(z->cpu, regIFF1));
    Z80EX_WORD sp = (Z80EX_WORD)(z80ex_get_reg(z->cpu, regSP) - 2);
    *byte_at(z, sp) = RETURN_ADDRESS & 0xFF;
    *byte_at(z, sp + 1U) = RETURN_ADDRESS >> 8;
    z80ex_set_reg(z->cpu, regSP, sp);
}

static void set_log(lua_State *L, const core *z, const char *name, int shift, uint32_t mask) {
    lua_createtable(L, (int)z->logged, 0);
    for (size_t index = 0; index < z->logged; index++) {
        lua_pushinteger(L, z->log[index] >> shift & mask);
        lua_rawseti(L, -2, (lua_Integer)index + 1);
    }
    lua_setfield(L, -2, name);
}

/* core:call(hooks, registers, limit, first interrupt or nil, interrupt period) -> result, or nil at the limit
 */
static int l_call(lua_State *L) {
    core *z = check_core(L);
    lua_Integer limit = luaL_checkinteger(L, 4), due = luaL_optinteger(L, 5, LUA_MAXINTEGER);
    lua_Integer period = luaL_optinteger(L, 6, limit);
    lua_settop(L, AT_PORTS - 1);
    lua_newtable(L);
    load_registers(L, z, 3);
    z->cycles = 0;
    z->logged = 0;
    while (z80ex_get_reg(z->cpu, regPC) != RETURN_ADDRESS) {
        if (z->cycles >= due && interrupt(z)) {
            due = z->cycles + period;
        }
        z->cycles += step(z);
        if (z->cycles > limit) {
            return 0;
        }
    }
    lua_createtable(L, 0, 8);
    set_integer(L, "cycles", z->cycles);
    set_log(L, z, "addresses", 8, 0xFFFFFF);
    set_log(L, z, "values", 0, 0xFF);
    lua_pushvalue(L, AT_PORTS);
    lua_setfield(L, -2, "ports");
    lua_createtable(L, 0, 32);
    for (int index = 0; register_names[index]; index++) {
        set_integer(L, register_names[index], z80ex_get_reg(z->cpu, (Z80_REG_T)index));
    }
    lua_setfield(L, -2, "registers");
    return 1;
}

static int l_poke(lua_State *L) {
    core *z = check_core(L);
    size_t size;
    const char *bytes = luaL_checklstring(L, 3, &size);
    size_t address = check_span(L, z, (lua_Integer)size);
    memcpy(z->memory + address, bytes, size);
    memcpy(z->memory + z->size + address, bytes, size);
    return 0;
}

static int l_peek(lua_State *L) {
    core *z = check_core(L);
    lua_Integer size = luaL_checkinteger(L, 3);
    lua_pushlstring(L, (const char *)z->memory + check_span(L, z, size), (size_t)size);
    return 1;
}

static int l_undo(lua_State *L) {
    core *z = check_core(L);
    lua_Integer size = luaL_checkinteger(L, 3);
    size_t address = check_span(L, z, size);
    memcpy(z->memory + address, z->memory + z->size + address, (size_t)size);
    return 0;
}

/* core:map(slot, page, the page that takes its writes if that is another) */
static int l_map(lua_State *L) {
    core *z = check_core(L);
    lua_Integer slot = luaL_checkinteger(L, 2), page = luaL_checkinteger(L, 3);
    luaL_argcheck(L, slot >= 0 && slot < SLOTS, 2, "no such slot");
    luaL_argcheck(L, page >= 0 && (size_t)page < z->size / PAGE_SIZE, 3, "no such page");
    lua_Integer written = luaL_optinteger(L, 4, page);
    luaL_argcheck(L, written >= 0 && (size_t)written < z->size / PAGE_SIZE, 4, "no such page");
    z->slot_base[slot] = (size_t)page * PAGE_SIZE;
    z->write_base[slot] = (size_t)written * PAGE_SIZE;
    return 0;
}

static int l_get(lua_State *L) {
    core *z = check_core(L);
    lua_pushinteger(L, z80ex_get_reg(z->cpu, (Z80_REG_T)luaL_checkoption(L, 2, NULL, register_names)));
    return 1;
}

static int l_set(lua_State *L) {
    core *z = check_core(L);
    Z80_REG_T name = (Z80_REG_T)luaL_checkoption(L, 2, NULL, register_names);
    z80ex_set_reg(z->cpu, name, (Z80EX_WORD)luaL_checkinteger(L, 3));
    return 0;
}

static int l_read(lua_State *L) {
    core *z = check_core(L);
    lua_pushinteger(L, *byte_at(z, (Z80EX_WORD)luaL_checkinteger(L, 2)));
    return 1;
}

static int l_write(lua_State *L) {
    core *z = check_core(L);
    write_memory(z->cpu, (Z80EX_WORD)luaL_checkinteger(L, 2), (Z80EX_BYTE)luaL_checkinteger(L, 3), z);
    return 0;
}

static int l_destroy(lua_State *L) {
    core *z = check_core(L);
    if (z->cpu) {
        z80ex_destroy(z->cpu);
    }
    return 0;
}

/* new(timing, pages of 8K) -> core */
static int l_new(lua_State *L) {
    static const char *const timings[] = {"plain", "cpc", "msx", NULL};
    int timing = luaL_checkoption(L, 1, "plain", timings);
    lua_Integer pages = luaL_optinteger(L, 2, SLOTS);
    luaL_argcheck(L, pages >= SLOTS && pages <= 2048, 2, "8 to 2048 pages");
    size_t size = (size_t)pages * PAGE_SIZE;
    core *z = lua_newuserdata(L, sizeof *z + 2 * size);
    memset(z, 0, sizeof *z + 2 * size);
    luaL_setmetatable(L, CORE);
    z->timing = timing;
    z->size = size;
    for (size_t slot = 0; slot < SLOTS; slot++) {
        z->slot_base[slot] = z->write_base[slot] = slot * PAGE_SIZE;
    }
    z->cpu = z80ex_create(read_memory, z, write_memory, z, read_port, z, write_port, z, read_vector, z);
    return z->cpu ? 1 : luaL_error(L, "out of memory");
}

int luaopen_z80ex(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"call", l_call}, {"poke", l_poke}, {"peek", l_peek}, {"undo", l_undo},   {"map", l_map},
        {"get", l_get},   {"set", l_set},   {"read", l_read}, {"write", l_write}, {NULL, NULL}};
    luaL_newmetatable(L, CORE);
    luaL_newlib(L, methods);
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, l_destroy);
    lua_setfield(L, -2, "__gc");
    lua_pushcfunction(L, l_new);
    return 1;
}
