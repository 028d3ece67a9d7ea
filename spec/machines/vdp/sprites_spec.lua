local chip = require("spec.machines.vdp.chip")
local hardware = require("spec.tiles.hardware")
local program = require("spec.support.program")
local rig = require("spec.machines.vdp.rig")

local OTHER_SIZE = { sms = "8x16", gg = "8x16", msx1 = "8x8" }
local LIMIT = { sms = 64, gg = 64, msx1 = 32 }

for _, target in ipairs(rig.TARGETS) do
  describe(target .. " sprites", function()
    local function art(width, height, density)
      return rig.art(target, "sprites", width, height, density)
    end

    it("are right at every position", function()
      rig.sweep { target = target, art = art(19, 17), ram = 0xC0F1, every = target == "gg" and 3 or 1 }
    end)

    it("are right from lists alone, in the other size", function()
      local size = OTHER_SIZE[target]
      rig.sweep { target = target, art = art(13, 21), draw = "compact", sprite_size = size, every = 5 }
    end)

    it("keep inside a window, and lose only pieces that cross it", function()
      local machine = chip.MACHINES[target]
      for _, window in ipairs {
        { x = 21, y = 13, width = 70, height = 61 },
        { x = 0, y = 0, width = 67, height = 50 },
        { x = 3, y = 2, width = machine.width - 3, height = machine.height - 2 },
      } do
        local inset = hardware.draw(21, 11, function(x, y)
          return x > 4 and y > 2 and (x + y) % 2 or nil
        end)
        rig.sweep { target = target, art = inset, window = window, options = { on_grid = true }, every = 7 }
      end
    end)

    it("may be empty, one pixel, or larger than a byte can measure", function()
      rig.sweep { target = target, art = art(9, 9, "empty"), every = 90 }
      rig.sweep { target = target, art = art(9, 9, "pixel"), every = 7 }
      local sparse = hardware.draw(300, 270, function(x, y)
        return x % 99 < 2 and y % 89 < 2 and (x // 99 + y // 89) % 2 == 0 and 1 or nil
      end)
      rig.sweep { target = target, art = sparse, every = 97 }
    end)

    it("take a frame number, offsets and logical coordinates", function()
      local frames = {
        art(9, 9, "solid"),
        hardware.draw(9, 9, function(x, y)
          return x > 2 and y > 3 and x % 2 or nil
        end),
      }
      for _, frame in ipairs(frames) do
        for y, row in ipairs(frame) do
          frame[y] = row:gsub("[1-9]", "1")
        end
      end
      local sprites = { { name = "ship", sprite = program.sheet(frames), options = { trim = true } } }
      local machine, positions = chip.MACHINES[target], {}
      for step = -6, 130, 3 do
        positions[#positions + 1] = { 2 * step, 2 * (step * 3 // 4) }
      end
      local case =
        { target = target, sprites = sprites, logical = true, art = frames[2], positions = positions }
      case.colours = { 0x000000, 0xFFFFFF }
      function case.call(self, x, y)
        local b, c = (x - machine.width // 2) // 2 + 128, (y - machine.height // 2) // 2 + 128
        return self:entry("ship_draw_logical", { a = 1, b = b, c = c })
      end
      rig.sweep(case)
      program.check_sizes(rig.plan(case))
    end)

    it("fill the table and no more, and leave no trail", function()
      local self = rig.load { target = target, art = art(24, 8, "solid"), options = { flicker = true } }
      local each, symbols = self.banks.ship.counts.sprites, self.symbols
      self:call("ps_init")
      self:call("ship_load")
      local function entries_after(draws)
        self:call("ps_begin")
        self:call("ship_draw", { hl = 40, de = 209 })
        for _ = 1, draws do
          self:call("ship_draw", { hl = 40, de = 50 })
        end
        self:call("ps_end")
        self:call("ps_flush")
        return chip.show_sprites(setmetatable({}, { __index = self.memory }), target, function() end)
      end
      for _, draws in ipairs { 30, 1, LIMIT[target] // each, 0 } do
        assert.equal(math.min(draws * each, LIMIT[target]), entries_after(draws))
      end
      assert.is_nil(self.memory[symbols.ps_ram + symbols.ps_ram_size])
      assert.equal(0, self.memory[chip.VRAM + (target == "msx1" and 0x1B80 or 0x3F40)])
    end)

    it("have the size that they report", function()
      for _, draw in ipairs { "table", "compact" } do
        local window = { x = 20, y = 20, width = 90, height = 90 }
        program.check_sizes(rig.plan { target = target, draw = draw, art = art(23, 30) })
        program.check_sizes(rig.plan { target = target, draw = draw, art = art(9, 9), window = window })
      end
    end)
  end)
end

describe("ps_init", function()
  it("writes to a Sega VDP only once it has counted to line 176", function()
    local self, line_at_first_write
    local function output()
      line_at_first_write = line_at_first_write or self.hooks.line
    end
    self = rig.load { target = "gg", sprites = {}, hooks = { output = output } }
    self:call("ps_init")
    assert.equal(176, line_at_first_write)
  end)
end)

describe("the sprite sweep", function()
  for _, fault in ipairs {
    { "a piece that wraps", "sms", "or d\n", "xor a\n", "is wrong" },
    { "a missing early clock", "msx1", "or %S+%s+ld %(de%),a", "ld (de),a", "is wrong" },
    { "a table that is not ended", "gg", "ld %(hl%),ps_terminator", "nop", "is wrong" },
    { "a flush that is too fast", "sms", "nop ", "", "too fast" },
    { "an upload that is too fast for a Game Gear", "gg", "(outi%s+)jr", "%1jp", "too fast" },
    { "interrupts left on", "msx1", "    di\n", "", "interrupts on" },
    { "interrupts left off", "sms", "    ei\n", "", "iff was changed" },
  } do
    it("catches " .. fault[1], function()
      rig.assert_caught("sprites", table.unpack(fault, 2))
    end)
  end
end)
