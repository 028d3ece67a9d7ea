-- SDCC's assembler, for the Z80 and the Game Boy.
local common = require("phaseshift.dialects.common")
local set_of = require("phaseshift.tables").set_of

local REGISTERS = set_of("a b c d e h l i r af af' bc de hl ix iy sp")
local NO_IMMEDIATE = set_of("jp jr call djnz ret rst im bit set res")

---@param operand string
---@return string
local function respell(operand)
  local index, offset = operand:match("^%((i[xy])([+-].*)%)$")
  if index then
    return ("%s (%s)"):format(offset:gsub("^%+", ""), index)
  end
  return (REGISTERS[operand] or operand:byte() == 40) and operand or "#" .. operand
end

---@param mnemonic string
---@param operands string
---@return string
local function instruction(mnemonic, operands)
  local offset = operands:match("^hl,sp([+-].+)$")
  if offset and mnemonic == "ld" then
    return "ldhl sp,#" .. offset:gsub("^%+", "")
  end
  operands = operands:gsub(NO_IMMEDIATE[mnemonic] and "%(i[xy][+-].*" or "[^,]+", respell)
  return operands == "" and mnemonic or mnemonic .. " " .. operands
end

-- `.ds` and `.bndry` leave holes, which become $ff in a binary.
local ZEROS = "    .rept %s\n    .db 0\n    .endm"

local UNPLACED = "    .nval ps_sdas_value,.\n    .ifeq ps_sdas_value\n"
  .. "    .globl ps_aligned_object_needs_the_option_section\n    .endif"

---@param size integer
---@return string
local function align(size)
  return "    .nval ps_sdas_value,.\n" .. ZEROS:format(("(0-ps_sdas_value)&%d"):format(size - 1))
end

return common.derive(common.plain, {
  name = "sdas",
  -- There is no test for a name, but one that is only declared is relocatable and zero.
  default = common.filled(
    "    .globl {1}\n    .ntyp ps_sdas_relative,{1}\n    .nval ps_sdas_value,{1}\n"
      .. "    .ifne ps_sdas_relative\n    .ifeq ps_sdas_value\n{1} = {2}\n    .endif\n    .endif"
  ),
  need = "    .globl %s ; %s",
  byte = ".db",
  word = ".dw",
  pointer = ".dw",
  space = ZEROS,
  align = align,
  org = "    .area PROGRAM (ABS)\n    .org %s",
  hex = "0x%s",
  lo = "<(%s)",
  hi = ">(%s)",
  instruction = instruction,
  -- sdld neither aligns nor checks. So a file that aligns, and that starts an object, will not link into _CODE.
  open = function(file)
    local aligned = file.alignment > 1 and not file.origin
    local note = aligned and ("; Link this at a multiple of %d.\n"):format(file.alignment) or ""
    if file.section then
      return note .. "    .area " .. file.section
    end
    return aligned and note .. UNPLACED or nil
  end,
  -- So that the next object in the area is aligned too.
  close = function(file)
    return file.section and file.alignment > 1 and align(file.alignment) or nil
  end,
  export = "    .globl %s",
  import = "    .globl %s",
})
