-- The SAM Coupé's MODE 4: 256x192 pixels of 16 pens, in lines of 128 bytes, here paged in at $8000.
local phaseshift = require("phaseshift")

-- A colour register is %0GRBxgrb: the high bits of the channels, a shared half step, and the low bits.
local colours = {}
for register = 0, 127 do
  local function level(bit)
    local function at(place)
      return math.floor(register / 2 ^ place) % 2
    end
    return math.floor((4 * at(bit + 4) + 2 * at(bit) + at(3)) * 255 / 7)
  end
  colours[register + 1] = level(1) * 0x10000 + level(2) * 0x100 + level(0)
end

---@type phaseshift.Target
return {
  name = "sam",
  cpu = "z80",
  layout = { pixel_bits = { { 4, 5, 6, 7 }, { 0, 1, 2, 3 } } },
  screen = { width = 256, height = 192 },
  colours = { fixed = colours, tolerance = 40 },
  phases_fixed = true,
  draws = {
    table = phaseshift.part("common/z80/table") {
      init = function(out)
        out:code("ld hl,$8000 \n ld (ps_screen),hl")
      end,
      runtime = function(out)
        out:code([[
          ps_address:         ; DE = the byte at ps_column, ps_row
            push hl
            ld a,(ps_column)
            add a,a
            ld e,a
            ld a,(ps_row)
            ld d,a
            srl d
            rr e
            ld hl,(ps_screen)
            add hl,de
            ex de,hl
            pop hl
            ret
        ]])
      end,
      next_line = function(out)
        out:code("ld a,e \n add a,128 \n ld e,a \n adc a,d \n sub e \n ld d,a")
      end,
    },
  },
}
