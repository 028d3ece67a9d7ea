-- A program as an AMSDOS disc, and as a 64K snapshot.
local ascii = require("phaseshift.ascii")
local binary = require("phaseshift.binary")
local core = require("phaseshift.core")

local containers = {}

local padded, word = binary.padded, binary.word

local SECTOR, TRACK_SECTORS, TRACKS, FIRST_SECTOR = 512, 9, 40, 0xC1
local RECORD, BLOCK, EXTENT, DIRECTORY_BLOCKS = 128, 1024, 16384, 2
local UNUSED = "\229"

---@param user_and_name string
---@param size integer
---@param origin integer where it loads and starts
---@return string
local function binary_header(user_and_name, size, origin)
  local places = "\2\0\0" .. word(origin) .. "\255" .. word(size) .. word(origin)
  local header = padded(padded(user_and_name, 18) .. places, 64) .. word(size) .. "\0"
  return padded(header .. word(core.byte_sum(header)), RECORD)
end

---@param user_and_name string
---@param size integer of the disc's one file
---@return string
local function directory(user_and_name, size)
  local extents = {}
  for start = 0, size - 1, EXTENT do
    local length = math.min(size - start, EXTENT)
    local extent = user_and_name .. string.char(#extents, 0, 0, math.ceil(length / RECORD))
    for offset = start, start + length - 1, BLOCK do
      extent = extent .. string.char(DIRECTORY_BLOCKS + math.floor(offset / BLOCK))
    end
    extents[#extents + 1] = padded(extent, 32)
  end
  return padded(table.concat(extents), DIRECTORY_BLOCKS * BLOCK, UNUSED)
end

---Sectors are interleaved as AMSDOS formats them, so that a real drive reads a track in two turns.
---@param number integer
---@param data string the whole disc's
---@return string
local function track(number, data)
  local header = padded("Track-Info\r\n", 16)
    .. string.char(number, 0, 0, 0, 2, TRACK_SECTORS, 0x52)
    .. UNUSED
  local sectors = {}
  for place = 0, TRACK_SECTORS - 1 do
    local sector = place * 5 % TRACK_SECTORS
    local start = (number * TRACK_SECTORS + sector) * SECTOR
    header = header .. padded(string.char(number, 0, FIRST_SECTOR + sector, 2), 8)
    sectors[place + 1] = padded(data:sub(start + 1, start + SECTOR), SECTOR, UNUSED)
  end
  return padded(header, 256) .. table.concat(sectors)
end

---One side in the data format, with one file.
---@param bytes string a program that starts at its first byte
---@param origin integer
---@param name string of up to eight letters
---@return string
function containers.dsk(bytes, origin, name)
  local user_and_name = "\0" .. ("%-8sBIN"):format(ascii.upper(name))
  local file = binary_header(user_and_name, #bytes, origin) .. bytes
  local data = directory(user_and_name, #file) .. file
  local title = padded("MV - CPCEMU Disk-File\r\nDisk-Info\r\nphaseshift", 48)
  local parts = { padded(title .. string.char(TRACKS, 1) .. word(256 + TRACK_SECTORS * SECTOR), 256) }
  for number = 0, TRACKS - 1 do
    parts[number + 2] = track(number, data)
  end
  return table.concat(parts)
end

---Version 1, with the chips as the firmware leaves them but for interrupts, which are off.
---@param bytes string a program that starts at its first byte
---@param origin integer
---@return string
function containers.sna(bytes, origin)
  local header = "MV - SNA"
  local function put(offset, field)
    header = padded(header, offset) .. field
  end
  put(0x10, "\1")
  put(0x21, word(origin) .. word(origin) .. "\1") -- SP, PC and the interrupt mode
  put(0x2F, ("\20"):rep(17) .. "\141") -- black inks; mode 1 without ROMs
  put(0x43, string.char(63, 40, 46, 0x8E, 38, 0, 25, 30, 0, 7, 0, 0, 0x30))
  put(0x59, "\130") -- the PPI's directions
  put(0x62, "\63") -- a silent PSG, whose port reads the keyboard
  put(0x6B, word(64))
  return padded(header, 256) .. padded(("\0"):rep(origin) .. bytes, 0x10000)
end

return containers
