-- A program as an AmigaDOS executable, or as a disk that boots it.
local asm = require("phaseshift.formats.asm")
local binary = require("phaseshift.binary")
local resources = require("phaseshift.resources")

local relocations = resources.module("common/m68000/relocations")

local HUNK_HEADER, HUNK_CODE, HUNK_RELOC32, HUNK_END, IN_CHIP_RAM = 0x3f3, 0x3e9, 0x3ec, 0x3f2, 0x40000000
local SECTOR, BOOT_BLOCK, DISK, LONG_RANGE = 512, 1024, 901120, 2 ^ 32
-- The loader of Kickstart 2 and later takes no more in one list.
local MOST_RELOCATIONS = 65535

---@param values number[]
---@return string
local function longs(values)
  local parts = {}
  for index, value in ipairs(values) do
    local high, low = math.floor(value / 65536), math.floor(value % 65536)
    parts[index] = string.char(math.floor(high / 256), high % 256, math.floor(low / 256), low % 256)
  end
  return table.concat(parts)
end

---@param block string
---@return string block with the checksum that Kickstart asks of it
local function with_checksum(block)
  local sum = 0.0
  for position = 1, #block, 4 do
    local a, b, c, d = block:byte(position, position + 3)
    sum = sum + ((a * 256.0 + b) * 256 + c) * 256 + d
    sum = sum >= LONG_RANGE and sum - LONG_RANGE + 1 or sum
  end
  return block:sub(1, 4) .. longs { LONG_RANGE - 1 - sum } .. block:sub(9)
end

local containers = {}

---@param program phaseshift.Program
---@param show phaseshift.AmigaShow
---@return string
function containers.exe(program, show)
  local code, offsets = binary.rounded_up(program.bytes, 4), relocations(program, show.source, show)
  local parts = { longs { HUNK_HEADER, 0, 1, 0, 0, IN_CHIP_RAM + #code / 4, HUNK_CODE, #code / 4 }, code }
  parts[3] = longs { HUNK_RELOC32 }
  local list = longs(offsets)
  for first = 0, #offsets - 1, MOST_RELOCATIONS do
    local count = math.min(MOST_RELOCATIONS, #offsets - first)
    parts[#parts + 1] = longs { count, 0 } .. list:sub(4 * first + 1, 4 * (first + count))
  end
  return table.concat(parts) .. longs { 0, HUNK_END }
end

---@param program phaseshift.Program
---@param show phaseshift.AmigaShow
---@return string
function containers.adf(program, show)
  local code = binary.rounded_up(program.bytes, 4)
  local payload =
    binary.rounded_up(code .. longs(relocations(program, show.source, show)) .. longs { 0 }, SECTOR)
  show:require_room(#payload + show.workspace, show.room)
  local boot = asm.listing(show.job)
  boot:template("amiga/boot.asm", #payload, #code, BOOT_BLOCK)
  return binary.rounded_up(
    with_checksum(binary.rounded_up(show.assemble(boot).bytes, BOOT_BLOCK)) .. payload,
    DISK
  )
end

return containers
