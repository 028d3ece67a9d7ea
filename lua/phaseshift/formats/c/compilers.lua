-- How each CPU's C compiler reaches a renderer's entries.

---@alias phaseshift.Role "x"|"y"|"buffer"|"screen"|"palette"|"frame"|"logical_x"|"logical_y"|"tile"|"character"|"result"

---@class phaseshift.Compiler
---@field name string
---@field assembler string
---@field preamble string what every header declares
---@field shim fun(out: phaseshift.Listing) adds to the runtime
---@field declare fun(name: string, roles: phaseshift.Role[]): string, string the C for an entry, and the name that it links to

---@param roles phaseshift.Role[]
---@return table<string, string> arguments each role's, in brackets
local function arguments_of(roles)
  local arguments = {}
  for _, role in ipairs(roles) do
    arguments[role] = "(" .. role .. ")"
  end
  return arguments
end

---@param name string
---@param roles phaseshift.Role[]
---@return string
---@return string
local function through_ps_call(name, roles)
  if not roles[1] then
    return ("void %s(void);"):format(name), name
  end
  local given = arguments_of(roles)
  local bc = given.logical_x and "(uint16_t)(logical_x) << 8 | (uint8_t)(logical_y)"
    or given.buffer and "(uint16_t)(buffer)"
  return ("void %s_entry(void);\n#define %s(%s) ps_call(%s_entry, %s, %s, %s, %s)"):format(
    name,
    name,
    table.concat(roles, ", "),
    name,
    given.x or given.screen and "(int16_t)(screen)" or given.palette and "(int16_t)(palette)" or "0",
    given.y or given.character and "(int16_t)(character)" or "0",
    bc or "0",
    given.frame or "0"
  ),
    name .. "_entry"
end

---@type phaseshift.Compiler
local sm83 = {
  name = "SDCC",
  assembler = "sdas",
  preamble = "void ps_call(void (*entry)(void), int16_t hl, int16_t de, uint16_t bc, uint8_t a) __sdcccall(0);",
  shim = function(out)
    out:template("common/c/sdcc.asm")
  end,
  declare = through_ps_call,
}

-- On the Z80, SDCC itself passes two words in HL and DE, and takes a byte from A.
local DIRECT = {
  ["x y"] = "void %s(int16_t x, int16_t y)",
  ["tile character"] = "void %s(const uint8_t *tile, void *character)",
  result = "uint8_t %s(void)",
}

---@type phaseshift.Compiler
local z80 = {
  name = sm83.name,
  assembler = sm83.assembler,
  preamble = sm83.preamble,
  shim = sm83.shim,
  declare = function(name, roles)
    local direct = DIRECT[table.concat(roles, " ")]
    if direct then
      return direct:format(name) .. " __sdcccall(1);", name
    end
    return through_ps_call(name, roles)
  end,
}

local STORES = { x = "ps_x = (x)", y = "ps_y = (y)", buffer = "ps_buffer = (buffer)" }

---@type phaseshift.Compiler
local mos6502 = {
  name = "cc65",
  assembler = "ca65",
  preamble = 'extern int16_t ps_x, ps_y;\nextern void *ps_buffer;\n#pragma zpsym("ps_x")\n#pragma zpsym("ps_y")\n'
    .. '#pragma zpsym("ps_buffer")',
  shim = function(out)
    for _, name in ipairs { "ps_x", "ps_y", "ps_buffer" } do
      if out.constants[name] then
        out:equate("_" .. name, name)
      end
    end
    out:raw("    .importzp sreg, regbank")
    out:raw(
      "    .assert ps_zero_page >= regbank+6 || ps_zero_page+ps_zero_page_size <= sreg-2, lderror, "
        .. '"cc65 uses this part of zero page: move the runtime with --define ps_zero_page=N"'
    )
  end,
  declare = function(name, roles)
    if not roles[1] then
      return ("void %s(void);"):format(name), name
    end
    local steps, given = {}, arguments_of(roles)
    for _, role in ipairs(roles) do
      steps[#steps + 1] = STORES[role]
    end
    local in_a = given.frame or given.screen and "(uint16_t)(screen) >> 8"
    steps[#steps + 1] = ("%s_entry(%s)"):format(name, in_a or "")
    return ("void __fastcall__ %s_entry(%s);\n#define %s(%s) (%s)"):format(
      name,
      in_a and "uint8_t a" or "void",
      name,
      table.concat(roles, ", "),
      table.concat(steps, ", ")
    ),
      name .. "_entry"
  end,
}

---@type table<string, phaseshift.Compiler>
return { z80 = z80, sm83 = sm83, mos6502 = mos6502 }
