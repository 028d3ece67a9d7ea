local chip = require("spec.machines.vdp.chip")
local hardware = require("spec.tiles.hardware")
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local rig = require("spec.machines.vdp.rig")

for _, target in ipairs(rig.TARGETS) do
  describe(target .. " tiles", function()
    local function case(width, height, changes)
      changes.target, changes.mode = target, "tiles"
      changes.art = changes.art or rig.art(target, "tiles", width, height)
      return changes
    end

    it("are cropped on every side", function()
      rig.sweep(case(19, 17, { every = 3 }))
    end)

    it("move by each number of phases, inside a window", function()
      local window = { x = 16, y = 8, width = 72, height = 64 }
      for _, phases in ipairs { { 8, 4 }, { 1, 8 }, { 2, 2 }, { 4, 1 } } do
        local options = { phases = phases[1], phases_y = phases[2] }
        local given = case(9, 7, { window = window, options = options, every = 7 })
        rig.sweep(given)
        program.check_sizes(rig.plan(given))
      end
    end)

    it("may be mirrored, numbered high, and larger than the screen", function()
      local art = hardware.draw(280, 208, function(x, y)
        local across, down = x % 48 < 8 and x % 8 or 47 - x % 48, y % 48 < 8 and y % 8 or 47 - y % 48
        return across < 8 and down < across // 2 and 1 or nil
      end)
      rig.sweep(
        case(0, 0, { art = art, options = { tile_base = target == "msx1" and 250 or 256 }, every = 97 })
      )
    end)

    it("put back the cells that they covered", function()
      local port, BUFFER, vram, address = chip.MACHINES[target].data, 0xD000, {}, 0
      local hooks = {
        output = function(at, value)
          if at & 255 == port then
            vram[address & 0x3FFF], address = value, address + 1
          else
            address = address >> 8 | value << 8
          end
        end,
        input = function()
          address = address + 1
          return vram[address - 1] or 0xFF
        end,
      }
      local window = { x = 8, y = 16, width = 64, height = 40 }
      local self = rig.load(case(19, 17, { window = window, options = { phases = 2 }, hooks = hooks }))
      local function call(name, x, y)
        return self.core:call(self.symbols[name], { hl = x, de = y, bc = BUFFER, iff = 1 })
      end
      call("ps_init")
      for at = 0, 0x3FFF do
        vram[at] = at % 251
      end
      local scenery, drawn, last = string.char(table.unpack(vram, 0, 0x3FFF)), 0, 0
      for _, x in ipairs { -32768, -8, 4, 20, 68, 72, 32767 } do
        for _, y in ipairs { -32768, 4, 20, 52, 56, 32767 } do
          for _, written in ipairs(call("ship_save", x, y).addresses) do
            last = written >= BUFFER and written < 0xF000 and math.max(last, written) or last
          end
          call("ship_draw", x, y)
          drawn = drawn + (string.char(table.unpack(vram, 0, 0x3FFF)) == scenery and 0 or 1)
          chip.log_ports(target, call("ps_restore"))
          assert(string.char(table.unpack(vram, 0, 0x3FFF)) == scenery, ("a trail at %d,%d"):format(x, y))
        end
      end
      assert.same({ 12, self.symbols.ship_save_size }, { drawn, last + 1 - BUFFER })
    end)

    it("leave empty cells alone, clear only the window, and flip", function()
      local ring = hardware.draw(24, 24, function(x, y)
        return (x // 8 ~= 1 or y // 8 ~= 1) and 1 or nil
      end)
      local self = rig.load(case(0, 0, { art = ring, window = { x = 8, y = 16, width = 64, height = 40 } }))
      local function cells(result)
        local written = {}
        for _, address in ipairs(result.addresses) do
          written[#written + 1] = address >= chip.VRAM and address or nil
        end
        return #written // chip.MACHINES[target].cell, written[1]
      end
      self:call("ps_init")
      for _, map in ipairs { "ps_map_1", "ps_map_0" } do
        local before = chip.cell_address(self.memory, target, 8, 16)
        self:call("ps_set_screen", { hl = self.symbols[map] })
        local cleared, drawn =
          { cells(self:call("ps_clear")) }, { cells(self:call("ship_draw", { hl = 8, de = 16 })) }
        assert.equal(before, chip.cell_address(self.memory, target, 8, 16))
        self:call("ps_flip")
        local corner = chip.cell_address(self.memory, target, 8, 16)
        assert.not_equal(before, corner)
        assert.same({ { 40, corner }, { 8, corner } }, { cleared, drawn })
      end
    end)

    it("swap only once a new vertical blank has begun", function()
      local flags, left_at_flip = {}, nil
      local hooks = {
        input = function()
          return table.remove(flags, 1) or 0
        end,
        output = function()
          left_at_flip = #flags
        end,
      }
      local self = rig.load(case(8, 8, { hooks = hooks }))
      self:call("ps_init")
      for _, maps in ipairs { { "ps_map_0", "ps_map_1" }, { "ps_map_1", "ps_map_0" } } do
        flags = { 0x80, 0, 0x60, 0, 0x80, 0 }
        self:call("ps_swap")
        local shown = (chip.cell_address(self.memory, target, 0, 0) - chip.VRAM) // 1024 * 1024
        local drawn = ("<I2"):unpack(self.core:peek(self.symbols.ps_screen, 2))
        assert.same({ 1, self.symbols[maps[1]], self.symbols[maps[2]] }, { left_at_flip, shown, drawn })
      end
    end)

    it("take a frame number and offsets", function()
      local frames = {
        hardware.draw(12, 12, function()
          return 1
        end),
        hardware.draw(12, 12, function(x, y)
          return x > 2 and y > x and 1 or nil
        end),
      }
      local sprites = {
        {
          name = "ship",
          sprite = program.sheet(frames),
          options = { trim = true, phases = 8, phases_y = 2 },
        },
      }
      local given = case(0, 0, { art = frames[2], sprites = sprites, colours = { 0, 0xFFFFFF }, every = 17 })
      function given.call(self, x, y)
        return self:entry("ship_draw", { a = 1, hl = x, de = y })
      end
      rig.sweep(given)
      program.check_sizes(rig.plan(given))
    end)
  end)
end

describe("an MSX1 tile", function()
  local function bank(art, backdrop)
    local sprite = assert(phaseshift.sprite(art, { colours = { 0x000000, 0xFFFFFF, 0x5455ED } }))
    return phaseshift.bank(sprite, { target = "msx1", backdrop = backdrop })
  end

  it("keeps black opaque, and clear transparent unless its row has two colours", function()
    assert.equal(
      "\x10\xF0\xF1\xF1",
      bank({ "0.......", "1.......", "01010101", "01......" }).colour_data:sub(1, 4)
    )
  end)

  it("has three colours in a row only if one is the backdrop's", function()
    assert.matches("row%-colours", select(2, bank { "12......" }))
    assert.equal("\xF4", bank({ "12......" }, "#5455ed").colour_data:sub(1, 1))
  end)
end)

describe("the tilemap sweep", function()
  for _, fault in ipairs {
    { "a row too many", "sms", "ld de,23\n", "ld de,24\n", "stray write" },
    { "a third without tiles", "msx1", "call (%S+third)%s+call %S+third", "call %1", "pixel" },
    { "a fill that is too fast", "msx1", "ld a,l%s+out", "out", "too fast" },
  } do
    it("catches " .. fault[1], function()
      rig.assert_caught("tiles", table.unpack(fault, 2))
    end)
  end
end)
