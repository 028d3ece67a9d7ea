-- Red corner pixels on blue; the keys are copied to 9000h.
local assemble = require("spec.support.assemble")
local parts = require("spec.support.emulator.parts")

local code = assemble.pasmo(
  [[
        di
        ld hl,4000h
        ld de,4001h
        ld bc,1800h
        ld (hl),l
        ldir
        ld bc,2FFh
        ld (hl),0Ah
        ldir
        ld a,80h
        ld (4000h),a
        rlca
        ld (57FFh),a
keys:   xor a
        in a,(0FEh)
        ld (9000h),a
        jr keys
]],
  { origin = 0x8000 }
).bytes

local function block(flag, data)
  local sum = flag
  for index = 1, #data do
    sum = sum ~ data:byte(index)
  end
  return ("<s2"):pack(string.char(flag) .. data .. string.char(sum))
end

local function tape_file(kind, data, first, second)
  return block(0, ("<Bc10I2I2I2"):pack(kind, "sample    ", #data, first, second)) .. block(255, data)
end

local loader = "\0\10" .. ("<s2"):pack('\xEF""\xAF:\xF9\xC0\xB0"32768"\r')
local header = parts.patch(parts.rom(27), 23, "\xFE\x7F\1")
local snapshot = header .. parts.patch(parts.rom(49152), 0x3FFE, "\0\x80" .. code)

return {
  files = {
    sna = snapshot,
    tap = tape_file(0, loader, 10, #loader) .. tape_file(3, code, 0x8000, 0x8000),
    ["128.sna"] = snapshot .. "\0\x80\x10\0" .. parts.rom(5 * 16384),
  },
  input = 0x9000,
  paper = 0x0000D7,
  ink = 0xD70000,
}
