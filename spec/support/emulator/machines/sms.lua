-- Master System. The stand-in BIOS starts any cartridge, so an export console's header check is made here.
local assemble = require("spec.support.assemble")
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")

local BIOS = [[
        di
        ld hl,leave
        ld de,0C700h
        ld bc,16
        ldir
        jp 0C700h
leave:  ld a,0ABh
        ld (0C000h),a
        out (3Eh),a
        rst 0
]]

local sms = {
  view = parts.view { x = 2, y = 16, width = 256, height = 192 },
  colours = colours.levels(colours.even(4), { 0x00, 0x4E, 0xA0, 0xEE }),
  keys = { default = parts.joystick(":ctrl1:mspad:JOYPAD") },
}

local function check_header(rom)
  assert(rom:sub(0x7FF1, 0x7FF8) == "TMR SEGA", "the cartridge has no header")
  local checksum, code = ("<I2xxxB"):unpack(rom, 0x7FFB)
  local sizes =
    { [0xA] = 0x1FF0, [0xB] = 0x3FF0, [0xC] = 0x8000, [0xE] = 0x10000, [0xF] = 0x20000, [0] = 0x40000 }
  local sum = 0
  for offset = 0, assert(sizes[code & 15], "the header has no valid size") - 1 do
    sum = sum + (offset >> 4 == 0x7FF and 0 or rom:byte(offset + 1))
  end
  assert(code >> 4 == 4 and sum & 0xFFFF == checksum, "the header has a wrong region or checksum")
end

function sms.system(job)
  check_header(job.bytes)
  local bios = parts.rom(8192, assemble.pasmo(BIOS, { origin = 0 }).bytes)
  return {
    driver = "sms1",
    roms = { ["mpr-10052.rom"] = bios },
    arguments = { "-cart", job.file },
    noise = { { 0xC000, 0x2000 } },
  }
end

return sms
