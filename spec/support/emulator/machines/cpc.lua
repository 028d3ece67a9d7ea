-- Amstrad CPC 464. There is no free firmware, so a disc's program is read here and started from a snapshot.
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")

local cpc = {
  colours = colours.levels({ 0x00, 0x80, 0xFF }, { 0x00, 0x60, 0xFF }),
  keys = {
    default = parts.joystick(":kbrow.9"),
    cursor = {
      left = { ":kbrow.1", 1 },
      right = { ":kbrow.0", 2 },
      up = { ":kbrow.0", 1 },
      down = { ":kbrow.0", 4 },
      fire = { ":kbrow.5", 128 },
    },
  },
}

function cpc.view(mode)
  local overscan, number = (mode or "1"):match("^(%a*)([012])$")
  local across = 4 >> tonumber(number)
  if overscan == "overscan" then
    return { x = 0, y = 6, width = 768 // across, height = 264, across = across }
  end
  return { x = 64, y = 37, width = 640 // across, height = 200, across = across }
end

-- The sectors of a standard or extended image in the data format, in logical order.
local function data_area(disc)
  local extended = disc:sub(1, 8) == "EXTENDED"
  assert(extended or disc:sub(1, 8) == "MV - CPC", "not a disc image")
  local sectors, position = {}, 0x101
  for track = 0, disc:byte(0x31) - 1 do
    assert(disc:sub(position, position + 9) == "Track-Info", "a track has no header")
    for index = 0, disc:byte(position + 0x15) - 1 do
      local cylinder, _, id, size = disc:byte(position + 0x18 + index * 8, position + 0x1B + index * 8)
      assert(cylinder == track and id >= 0xC1 and id <= 0xC9 and size == 2, "not the data format")
      local start = position + 0x100 + index * 512
      sectors[track * 9 + id - 0xC0] = disc:sub(start, start + 511)
    end
    position = position + (extended and disc:byte(0x35 + track) * 256 or ("<I2"):unpack(disc, 0x33))
  end
  return table.concat(sectors)
end

local function first_file(area)
  local extents, wanted = {}, nil
  for position = 1, 2048, 32 do
    local user, name, extent, records, blocks = ("Bc11BxxBc16"):unpack(area, position)
    if user == 0 and name == (wanted or name) then
      wanted = name
      local data = blocks:gsub(".", function(block)
        return area:sub(block:byte() * 1024 + 1, block:byte() * 1024 + 1024)
      end)
      extents[extent + 1] = data:sub(1, records * 128)
    end
  end
  assert(wanted, "the disc is empty")
  return table.concat(extents)
end

-- The machine as RUN" leaves it, but with interrupts off and every firmware call a plain return.
local function snapshot_of(file)
  local sum = 0
  for index = 1, 67 do
    sum = sum + file:byte(index)
  end
  assert(sum == ("<I2"):unpack(file, 68) and file:byte(19) == 2, "the file has no AMSDOS binary header")
  local load, size, entry = ("<I2xI2I2"):unpack(file, 22)
  assert(#file >= 128 + size, "the file is shorter than its header says")
  assert(load >= 0x40 and load + size <= 0xA67C or load >= 0xC000, "the file would load over AMSDOS")
  local memory = parts.patch(parts.rom(65536), 0xB900, ("\xC9"):rep(0x500))
  memory = parts.patch(parts.patch(memory, 0x38, "\xFB\xC9"), load, file:sub(129, 128 + size))
  local header = parts.rom(256, "MV - SNA")
  for offset, bytes in pairs {
    [0x10] = "\1",
    [0x21] = ("<I2I2B"):pack(0xBFFA, entry, 1),
    [0x40] = "\x8D",
    [0x43] = string.char(63, 40, 46, 0x8E, 38, 0, 25, 30, 0, 7, 0, 0, 0x30, 0),
    [0x59] = "\x82",
    [0x6B] = "\64",
  } do
    header = parts.patch(header, offset, bytes)
  end
  return parts.file("disc.sna", header .. memory)
end

function cpc.system(job)
  return {
    driver = "cpc464",
    roms = { ["cpc464.rom"] = parts.rom(32768, "\xF3\x76") },
    arguments = {
      "-dump",
      job.extension == "dsk" and snapshot_of(first_file(data_area(job.bytes))) or job.file,
    },
    boot = { { wait = 2 } },
  }
end

return cpc
