-- Hardware sprites from straight-line code where every piece shows and has room, and from a list elsewhere.
local reach = require("phaseshift.banks.tiles.reach")
local resources = require("phaseshift.resources")

local oam = resources.module("gb/oam")
local position = resources.module("common/z80/position")
local video = resources.module("gb/video")

---The greatest coordinate that the straight-line code takes.
local LAST = 254

---A byte of OAM: a constant, or so much more than X or Y.
---@class phaseshift.GbByte
---@field axis? "x"|"y"
---@field value integer

---@param bytes phaseshift.GbByte[]
---@param after integer
---@param wanted phaseshift.GbByte?
---@return boolean
local function comes_again(bytes, after, wanted)
  for index = after + 1, #bytes do
    if wanted and bytes[index].axis == wanted.axis and bytes[index].value == wanted.value then
      return true
    end
  end
  return false
end

local SPARE = { "c", "d" }
local HOME = { x = "b", y = "e" }

---Brings a coordinate to A, and keeps it in a register if it comes again and one is free.
---@param out phaseshift.Listing
---@param held table<string, phaseshift.GbByte>
---@param bytes phaseshift.GbByte[]
---@param index integer
local function load_coordinate(out, held, bytes, index)
  local byte = bytes[index]
  local home = HOME[byte.axis]
  local registers = { home, SPARE[1], SPARE[2] }
  for _, register in ipairs(registers) do
    if held[register] and held[register].axis == byte.axis and held[register].value == byte.value then
      return out:instruction("ld", "a," .. register)
    end
  end
  out:instruction("ld", "a," .. home)
  out:instruction("add", ("a,%d"):format((byte.value - held[home].value) % 256))
  for _, register in ipairs(comes_again(bytes, index, byte) and registers or {}) do
    if not comes_again(bytes, index, held[register]) then
      held[register] = byte
      return out:instruction("ld", register .. ",a")
    end
  end
end

---@param out phaseshift.Listing
---@param pieces phaseshift.ReachingPiece[]
local function write_stores(out, pieces)
  local bytes, held = {}, { b = { axis = "x", value = 0 }, e = { axis = "y", value = 0 } }
  for index, piece in ipairs(pieces) do
    bytes[4 * index - 3], bytes[4 * index - 2] =
      { axis = "y", value = piece.y.add }, { axis = "x", value = piece.x.add }
    bytes[4 * index - 1], bytes[4 * index] = { value = piece.tile % 256 }, { value = piece.attribute }
  end
  for index, byte in ipairs(bytes) do
    if byte.axis then
      load_coordinate(out, held, bytes, index)
    elseif bytes[index - 1].axis or bytes[index - 1].value ~= byte.value then
      out:code(byte.value == 0 and "xor a" or "ld a,%d", byte.value)
    end
    out:instruction("ld", "(hl+),a")
  end
end

---@param out phaseshift.Listing
---@param pieces phaseshift.ReachingPiece[]
---@param whole phaseshift.Rectangle
---@param clipped string where to go unless every piece shows and has room
local function write_unrolled(out, pieces, whole, clipped)
  out:code(position.test(whole, clipped))
  out:code("ld a,(ps_ram)\ncp %d\njr nc,%s", 161 - 4 * #pieces, clipped)
  out:code("ld b,l\nld l,a\nld h,%s", oam.PAGE)
  write_stores(out, pieces)
  out:code("ld a,l\nld (ps_ram),a\nret")
end

local function write_frame(out, bank, frame)
  local label, pieces = bank:frame_label(frame), oam.pieces(bank, frame)
  local whole = reach.whole(pieces, LAST)
  if not whole then
    return oam.write_clipped(out, bank.job, pieces, label, label .. "_draw")
  end
  -- The way out comes first, where a short branch reaches it however many pieces there are.
  oam.write_clipped(out, bank.job, pieces, label, label .. "_clipped")
  out:label(label .. "_draw")
  write_unrolled(out, pieces, whole, label .. "_clipped")
end

return video.renderer({ oam }, write_frame, function(bank, frame)
  local pieces = oam.pieces(bank, frame)
  local whole = reach.whole(pieces, LAST)
  local quick = whole and video.measure(function(out)
    write_unrolled(out, pieces, whole, "clipped")
  end)
  local cycles = quick and quick:cycles() or oam.clipped_cycles(bank.job, #pieces)
  return cycles, cycles
end)
