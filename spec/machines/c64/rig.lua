-- The C64's sprites, from the writes to its memory and VIC-II.
local COLOURS = { 0x000000, 0xFFFFFF, 0x813338, 0x75CEC8, 0x8E3C97, 0x56AC4D } -- Colodore's first six

local model = { target = "c64", colours = COLOURS }

function model.writable(symbols)
  return { { 0xD000, 17 }, { 0xD015, 1 }, { 0xD027, 8 }, { symbols.ps_screen + 1016, 8 } }
end

function model.show(memory, plot, built)
  local symbols, shared = built.symbols, built.banks.ship.extras[1]
  assert(memory[0xD017] | memory[0xD01B] | memory[0xD01D] == 0, "sprites are expanded, or behind the screen")
  for sprite = 0, 7 do
    local left = memory[0xD000 + 2 * sprite] + (memory[0xD010] >> sprite & 1) * 256 - 24
    local top, own = memory[0xD001 + 2 * sprite] - 50, memory[0xD027 + sprite]
    local block = symbols.ps_video_bank + memory[symbols.ps_screen + 1016 + sprite] * 64
    local wide = memory[0xD01C] >> sprite & 1 == 1
    local numbers = wide and { shared:bytes():byte(1), own, shared:bytes():byte(2) } or { own }
    for y = 0, memory[0xD015] >> sprite & 1 == 1 and 20 or -1 do
      for x = 0, 23 do
        local byte = memory[block + y * 3 + x // 8]
        local value = wide and byte >> 6 - (x & 6) & 3 or byte >> 7 - x % 8 & 1
        if value > 0 then
          plot(left + x, top + y, COLOURS[numbers[value] + 1] or -1)
        end
      end
    end
  end
end

-- With `case.borders`, the window is that of the 38 by 24 screen.
function model.view(case)
  local screen = case.borders and case.window or { x = 0, y = 0, width = 320, height = 200 }
  local window = not case.borders and case.window
    or { x = 0, y = 0, width = screen.width, height = screen.height }
  return { x = screen.x, y = screen.y, screen = screen, window = window, piece = { width = 24, height = 21 } }
end

return require("spec.support.shadow_table").rig(model)
