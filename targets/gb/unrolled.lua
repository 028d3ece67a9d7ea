-- Hardware sprites from straight-line code where every piece shows and has room, and from a list elsewhere.
local resources = require("phaseshift.resources")

local oam = resources.module("gb/oam")
local video = resources.module("gb/video")

---The positions of one byte at which every piece shows.
---@param pieces phaseshift.ReachingPiece[]
---@param axis "x"|"y"
---@return integer least
---@return integer count
local function whole_range(pieces, axis)
  local least, most = 0, 254
  for _, piece in ipairs(pieces) do
    least, most = math.max(least, piece[axis].least), math.min(most, piece[axis].most)
  end
  return least, most - least + 1
end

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
---@param register string
---@param elsewhere string
---@param least integer
---@param count integer
local function write_test(out, register, elsewhere, least, count)
  out:instruction("ld", "a," .. register)
  if least > 0 then
    out:code("sub %d", least)
  end
  out:code("cp %d\njr nc,%s", count, elsewhere)
end

---@param pieces phaseshift.ReachingPiece[]
---@return boolean
local function can_unroll(pieces)
  return pieces[1] ~= nil
    and select(2, whole_range(pieces, "x")) > 0
    and select(2, whole_range(pieces, "y")) > 0
end

---@param out phaseshift.Listing
---@param pieces phaseshift.ReachingPiece[]
---@param clipped string where to go unless every piece shows and has room
local function write_unrolled(out, pieces, clipped)
  out:code("ld a,h\nor d\njr nz,%s", clipped)
  write_test(out, "l", clipped, whole_range(pieces, "x"))
  write_test(out, "e", clipped, whole_range(pieces, "y"))
  out:code("ld a,(ps_ram)\ncp %d\njr nc,%s", 161 - 4 * #pieces, clipped)
  out:code("ld b,l\nld l,a\nld h,%s", oam.PAGE)
  write_stores(out, pieces)
  out:code("ld a,l\nld (ps_ram),a\nret")
end

local function write_frame(out, bank, frame)
  local label, pieces = bank:frame_label(frame), oam.pieces(bank, frame)
  if not can_unroll(pieces) then
    return oam.write_clipped(out, bank.job, pieces, label, label .. "_draw")
  end
  -- The way out comes first, where a short branch reaches it however many pieces there are.
  oam.write_clipped(out, bank.job, pieces, label, label .. "_clipped")
  out:label(label .. "_draw")
  write_unrolled(out, pieces, label .. "_clipped")
end

return video.renderer({ oam }, write_frame, function(bank, frame)
  local pieces = oam.pieces(bank, frame)
  local quick = can_unroll(pieces)
    and video.measure(function(out)
      write_unrolled(out, pieces, "clipped")
    end)
  local cycles = quick and quick:cycles() or oam.clipped_cycles(bank.job, #pieces)
  return cycles, cycles
end)
