local cpc = require("spec.machines.cpc.rig")
local cpu = require("spec.support.cpu")
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local sweep = require("spec.support.sweep")

local OFFSETS = { { x = 0, y = 0 }, { x = -5, y = 300 }, { x = 259, y = 2 } }

-- Makes the layer a copy of the window as a sweep paints it, and that the background.
local function keep_background(options, built, screen_address)
  local positions, window = options.positions, options.window
  options.positions = {}
  sweep.draw(options)
  options.positions = positions
  for y = window.y, window.y + window.height - 1 do
    local address = options.locate(window.x, y)
    built.core:poke(address + cpc.layer, built.core:peek(address, window.width // options.unit))
  end
  built.core:call(built.symbols.ps_set_background, { hl = screen_address + cpc.layer })
end

local function erases(options, built, screen_address)
  keep_background(options, built, screen_address)
  options.save, options.restore = nil, options.erase
  sweep.restore(options)
end

for _, mode in ipairs(cpc.modes) do
  describe("in the CPC's mode " .. mode, function()
    local screen, small, art = cpc.screen(mode), cpc.small_window(mode), cpc.noise(mode, 13, 11)

    it("ps_restore undoes a draw", function()
      sweep.restore((cpc.single({ mode = mode }, art)))
    end)

    it("NAME_erase undoes one, whether compiled or not", function()
      for _, erase in ipairs { false, table.unpack(cpc.compiled) } do
        local given = { mode = mode, clip = small, draw = erase and "compact" or nil, erase = erase or nil }
        local options, built = cpc.single(given, art)
        erases(options, built, screen.address)
      end
    end)

    it("NAME_draw_logical has the screen's centre at (128,128)", function()
      local options, built = cpc.single({ mode = mode, logical = true }, art)
      local step, places = mode == "2" and 4 or 2, {}
      options.positions = {}
      for index = 0, 767 do
        local b, c = index % 256, (index * 7 + index // 256 * 85) % 256
        local x, y = (b - 128) * step + screen.width // 2, (c - 128) * 2 + screen.height // 2
        options.positions[index + 1], places[x .. "," .. y] = { x, y }, b << 8 | c
      end
      function options.draw(x, y)
        return { address = built.symbols.ship_draw_logical, registers = { bc = places[x .. "," .. y] } }
      end
      sweep.draw(options)
    end)
  end)
end

describe("on the CPC", function()
  for _, kind in ipairs { "table", "compact", "fast" } do
    it(kind .. " draws and erases on a second screen", function()
      for _, mode in ipairs { "0", "overscan0" } do
        local address = cpc.screen(mode).address - 0x4000
        local given = { mode = mode, draw = kind, clip = cpc.small_window(mode) }
        given.erase = kind ~= "table" and kind or nil
        local options, built = cpc.single(given, cpc.noise(mode, 5, 10))
        built.core:call(built.symbols.ps_set_screen, { hl = address })
        options.locate = cpc.locator(mode, address)
        erases(options, built, address)
      end
    end)

    it(kind .. " picks a frame by its number and adds its offset", function()
      local frames = cpc.frames(9, 5)
      local sheet = program.sheet(frames)
      sheet.offsets = OFFSETS
      local given = { draw = kind, clip = cpc.small_window() }
      local built = program.load(cpc.plan(given, { { name = "ship", sprite = sheet } }))
      for index, offset in ipairs(OFFSETS) do
        local options = cpc.sweep(built, "ship", frames[index], index - 1)
        for _, routine in ipairs { "save", "draw" } do
          local call = options[routine]
          options[routine] = function(x, y)
            return call(x - offset.x, y - offset.y)
          end
        end
        sweep.restore(options)
      end
    end)
  end

  it("one runtime serves every kind and blend, and each bank knows its size", function()
    local art, tile = cpc.noise("1", 9, 7), cpc.noise("1", 8, 8, "solid")
    local sprites = {
      { name = "plain", art = art, options = { logical = true } },
      { name = "flipped", art = art, options = { blend = "xor" } },
      { name = "quick", art = art, options = { draw = "fast", erase = "align2" } },
      { name = "wall", art = tile, options = { draw = "tile" } },
      { name = "floor", art = tile, options = { draw = "fast_tile" } },
    }
    local runtime = { draw = "fast,tile", blend = "mask,xor", logical = true }
    local plan = cpc.plan({ clip = cpc.small_window() }, sprites, { runtime = runtime })
    program.check_sizes(plan)
    local built = program.load(plan)
    for index = 1, 3 do
      sweep.draw(cpc.sweep(built, sprites[index].name, art))
    end
  end)

  it("a sprite of another mode does not assemble", function()
    local plan = cpc.plan({}, { { name = "ship", art = { ".1" } } }, { runtime = { mode = "overscan1" } })
    assert.error_matches(function()
      program.assemble(plan)
    end, "mode.1")
  end)

  it("the palette has the Gate Array's bytes for the firmware's numbers", function()
    local options = { target = "cpc", palette = { "0", "26", "21", "22" } }
    local bank = assert(phaseshift.bank(assert(phaseshift.sprite { ".01" }), options))
    assert.matches("84,75,90,89", bank:assembly(), 1, true)
  end)

  it("overscan has a shorter horizontal sync where the CRTC may be of type 2", function()
    for answer, widths in pairs { [0] = 0x8D, [0x2D] = 0x8E } do
      local built, selected, registers = program.assemble(cpc.plan({ mode = "overscan1" }, {})), nil, {}
      local hooks = {}
      function hooks.input()
        return answer
      end
      function hooks.output(port, value)
        if port >> 8 == 0xBC then
          selected = value
        else
          registers[selected] = value
        end
      end
      local core = cpu.new { cpu = "z80", hooks = hooks }
      core:load(built)
      core:call(built.symbols.ps_init)
      assert.same({ widths, 0x2D, 0 }, { registers[3], registers[12], registers[13] })
    end
  end)

  it("ps_joystick keeps the interrupt state, and talks to the PPI with them off", function()
    local _, built = cpc.single({}, { ".1" })
    for iff = 0, 1 do
      local result = built.core:call(built.symbols.ps_joystick, { iff = iff })
      assert.equal(iff, result.registers.iff)
      assert.is_true(#result.ports > 5)
      for _, access in ipairs(result.ports) do
        assert.equal(0, access.iff)
      end
    end
  end)
end)
