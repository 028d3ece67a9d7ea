-- Galleries of each compiled kind on whole machines, judged by the source art.
local gallery = require("spec.support.gallery")
local kinds = require("phaseshift.compile.kinds")
local phaseshift = require("phaseshift")
local rig = require("spec.machines.bbc.rig")
local shell = require("spec.support.shell")

local GHOST, SHIP = "examples/art/ghost.json", "examples/colour/ship.png"
local WHITE = 0xFFFFFF

local spectrum = {
  width = 256,
  height = 192,
  background = function(x, y)
    return y % 4 == 0 and x % 4 == y % 8 // 2 and WHITE or 0x0000FF
  end,
  colour = function(rgb)
    return rgb == 0 and 0x0000FF or WHITE
  end,
}

local function bbc(mode, ink)
  return {
    width = rig.modes[mode].width,
    height = 256,
    emulator = { model = "sideways" },
    background = function(x, y)
      return x % (y % 8 == 0 and 4 or 8) == 0 and y % 4 == 0 and ink or 0
    end,
  }
end

describe("a compiled gallery", function()
  for index, kind in ipairs(kinds.names) do
    it("shows " .. kind .. " on the Spectrum", function()
      local built =
        gallery.build(index % 2 == 0 and "tap" or "sna", { target = "spectrum", source = GHOST, draw = kind })
      built:check_still(spectrum):save(("build/spectrum-%s.png"):format(kind), 2)
    end)

    it("shows " .. kind .. " in the BBC's MODE 4", function()
      gallery.build("ssd", { target = "bbc", source = GHOST, draw = kind }):check_still(bbc("4", WHITE))
    end)
  end

  for _, case in ipairs { { "0", "align4" }, { "1", "align2" }, { "2", "compact" }, { "5", "fast" } } do
    local mode, kind = case[1], case[2]
    it(("shows %s in MODE %s"):format(kind, mode), function()
      local built = gallery.build(
        "ssd",
        { target = "bbc", mode = mode, source = mode == "0" and GHOST or SHIP, draw = kind }
      )
      built:check_still(bbc(mode, mode == "0" and WHITE or 0xFF0000)):save(("build/bbc-%s.png"):format(mode))
    end)
  end

  it("is refused with both sizes if it does not fit", function()
    for target, extension in pairs { spectrum = "tap", bbc = "ssd" } do
      local output = shell.temp_dir() .. "/gallery." .. extension
      local report, message = phaseshift.gallery {
        source = "examples/art",
        target = target,
        draw = "fast",
        erase = "fast",
        output = output,
      }
      assert.is_nil(report)
      assert.matches("needs [%d,]+ bytes, but .* has room for [%d,]+ bytes", message)
      assert.is_false(shell.exists(output))
    end
  end)
end)
