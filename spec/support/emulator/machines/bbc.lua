-- BBC Model B. There is no free MOS or DFS, so the disc is read here and a stand-in loads its files.
local assemble = require("spec.support.assemble")
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")

local MOS = [[
command !byte 0                 ; a write here obeys the line at YX
boot    !byte 0                 ; a write here obeys the next line of the boot sequence
vector  !word 0                 ; where to go after either
reset   sei
        ldx #$ff
        txs
        lda #$7f
        sta $fe4e
        sta $fe6e
        lda #<irq_return
        sta $204
        lda #>irq_return
        sta $205
-       jsr +
        jmp -
+       sta boot
        jmp (vector)
oscli   sta command
        jmp (vector)
irq     sta $fc
        jmp ($204)
irq_return
        lda $fc
        rti
        * = $ffb9
no_action
        !fill $fff7 - *, $60
        jmp oscli
        !word irq_return + 2, reset, irq
]]

local function keys(left, right, up, down, fire)
  local set = { left = left, right = right, up = up, down = down, fire = fire }
  for name, number in pairs(set) do
    set[name] = { ":COL" .. (number & 15), 1 << (number >> 4) }
  end
  return set
end

local bbc = {
  colours = colours.levels { 0x00, 0xFF },
  keys = { default = keys(0x61, 0x42, 0x48, 0x68, 0x62), cursor = keys(0x19, 0x79, 0x39, 0x29, 0x62) },
}

function bbc.view(mode)
  local widths = { ["0"] = 640, ["1"] = 320, ["2"] = 160, ["4"] = 320, ["5"] = 160 }
  return { x = 0, y = 0, width = assert(widths[mode or "4"], "no such mode"), height = 256 }
end

---A Model B with any 16K image as its MOS.
function bbc.with_mos(bytes)
  local blank = parts.rom(16384)
  return {
    driver = "bbcb",
    arguments = { "-fdc", "" },
    roms = { ["os12.rom"] = bytes, ["basic2.rom"] = blank, ["phroma.bin"] = blank, saa5050 = parts.rom(960) },
  }
end

local function catalogue(disc)
  local files = {}
  for entry = 8, disc:byte(0x106), 8 do
    local name, directory = ("c7B"):unpack(disc, entry + 1)
    local load, run, size, high, sector = ("<I2I2I2BB"):unpack(disc, 0x101 + entry)
    local start = ((high & 3) << 8 | sector) * 256
    local data = disc:sub(start + 1, start + size)
    assert(#data == size and high & 0x30 == 0, "a file runs past the end of the disc")
    files[(string.char(directory & 127) .. "." .. name:match("%S*")):upper()] =
      { load = load, run = run, data = data }
  end
  return files
end

-- What SHIFT-BREAK would do; for a disc with no boot option, running its only file.
local function boot_lines(disc, files)
  local option = disc:byte(0x107) >> 4 & 3
  if option == 3 then
    local lines = {}
    for line in assert(files["$.!BOOT"], "the disc has no !BOOT").data:gmatch("[^\r]+") do
      lines[#lines + 1] = line
    end
    return lines
  end
  assert(option == 2 or not next(files, (next(files))), "the disc does not boot")
  return { "RUN " .. (option == 2 and "!BOOT" or next(files)) }
end

function bbc.system(job)
  local mos, files = assemble.acme(MOS, { origin = 0xC000 }), catalogue(job.bytes)
  local system = bbc.with_mos(mos.bytes)
  system.boot, system.noise = { { loaded = true } }, { { 0, 0x8000 } }
  system.service = {
    name = "mos",
    files = files,
    boot = boot_lines(job.bytes, files),
    no_action = mos.symbols.no_action,
    sideways = job.model == "sideways",
  }
  return system
end

return bbc
