-- A program as a tape with a BASIC loader, and as a 48K snapshot.
local core = require("phaseshift.core")
local word = require("phaseshift.binary").word

local containers = {}

local RAM, MEMORY = 0x4000, 0x10000
local CLEAR, VAL, LOAD, CODE, RANDOMIZE, USR = "\253", "\176", "\239", "\175", "\249", "\192"
local BASIC_FILE, CODE_FILE, HEADER_BLOCK, DATA_BLOCK = "\0", "\3", "\0", "\255"
local LOADER_LINE = 10

---@param bytes string with its flag
---@return string
local function block(bytes)
  return word(#bytes + 1) .. bytes .. string.char(core.parity(bytes))
end

---@param kind string
---@param bytes string
---@param first integer the line to run, or the address to load at
---@param second integer where BASIC's variables begin; unused for code
---@return string
local function file(kind, bytes, first, second)
  return block(HEADER_BLOCK .. kind .. "phaseshift" .. word(#bytes) .. word(first) .. word(second))
    .. block(DATA_BLOCK .. bytes)
end

---@param bytes string a program that starts at its first byte
---@param origin integer
---@return string
function containers.tap(bytes, origin)
  local line = ('%s%s"%d":%s""%s:%s%s%s"%d"\r'):format(
    CLEAR,
    VAL,
    origin - 1,
    LOAD,
    CODE,
    RANDOMIZE,
    USR,
    VAL,
    origin
  )
  local loader = string.char(0, LOADER_LINE) .. word(#line) .. line
  return file(BASIC_FILE, loader, LOADER_LINE, #loader) .. file(CODE_FILE, bytes, origin, 0x8000)
end

---The registers are zero but for SP, which points at the entry, and interrupts are off.
---@param bytes string a program that starts at its first byte
---@param origin integer
---@return string
function containers.sna(bytes, origin)
  local stack, interrupt_mode, border = origin - 2, "\1", "\0"
  local header = ("\0"):rep(23) .. word(stack) .. interrupt_mode .. border
  return header .. ("\0"):rep(stack - RAM) .. word(origin) .. bytes .. ("\0"):rep(MEMORY - origin - #bytes)
end

return containers
