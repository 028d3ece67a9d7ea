-- The tests that every gallery of the Master System, Game Gear and MSX1 takes.
local gallery = require("spec.support.gallery")
local hardware = require("spec.tiles.hardware")
local rig = require("spec.machines.vdp.rig")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")
local view_of = require("spec.machines.vdp.view")

local galleries = {}

local EXTENSIONS = { sms = "sms", gg = "gg", msx1 = "rom" }

function galleries.build(target, options)
  options.target = target
  return gallery.build(EXTENSIONS[target], options)
end

function galleries.saved(target, art)
  return hardware.save(shell.temp_dir() .. "/art.png", art, rig.COLOURS[target])
end

---Of 36 pieces; the MSX1's sprites are larger, so there it has nine, and three colours.
function galleries.large(target, mode)
  local art = rig.art(target, mode, 48, 48)
  return galleries.saved(
    target,
    target == "msx1"
        and mode == "sprites"
        and hardware.draw(48, 48, function(x, y)
          return rows.pen(art, x, y) and x // 16 * 7
        end)
      or art
  )
end

---`busted` holds the spec file's `it`.
function galleries.test(busted, target)
  for _, mode in ipairs { "sprites", "tiles" } do
    local title = ("%s %s: "):format(target, mode)

    busted.it(title .. "shows frames and phases over every edge", function()
      local source = galleries.saved(target, rig.art(target, mode, 32, 13))
      local options = { source = source, mode = mode, frame = "16x13", phases = mode == "tiles" and 4 or nil }
      local built = galleries.build(target, options)
      assert(#built.placements >= 9, "too few copies")
      built:check_still(view_of(target, mode, 2))
    end)

    busted.it(title .. "plays a 48x48 object off each edge", function()
      local options = { source = galleries.large(target, mode), mode = mode, play = true }
      options.phases = mode == "tiles" and 2 or nil
      local built, view = galleries.build(target, options), view_of(target, mode, 4)
      local pieces = #built.placements[1].bank.cut:pieces(0)
      assert(pieces == (target == "msx1" and mode == "sprites" and 9 or 36), pieces)
      local across, down = view.width // 2, view.height // 2
      local moves = { { "right", across }, { "down", down }, { "left", 2 * across }, { "up", 2 * down + 3 } }
      local stops = built:check_play(view, moves)
      assert(stops[2].x > view.width - 48 and stops[2].y > view.height - 48, "it did not reach the corner")
      assert(stops[4].x < 0 and stops[4].y < 0, "it did not come back")
    end)
  end
end

return galleries
