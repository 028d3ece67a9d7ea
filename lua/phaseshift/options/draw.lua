local value = require("phaseshift.options.value")

---@param given table
---@return string?
local function needs_draw(given)
  return not (given.draw or given.costs) and "--draw" or nil
end

---@type phaseshift.OptionGroup
return {
  title = "Drawing",
  calls = "convert runtime gallery preview bank",
  {
    name = "draw",
    takes = "KIND",
    help = "The renderer behind NAME_draw: auto, or one that `phaseshift targets` lists. runtime takes a list",
    read = value.list(value.text),
  },
  {
    name = "blend",
    takes = "BLEND",
    help = "mask (the default), stamp, xor or or. runtime takes a list",
    read = value.list(value.choice { "mask", "stamp", "xor", "or" }),
    applies = function(machine)
      return machine.blends ~= nil
    end,
    guard = function(job)
      return job.blends
    end,
  },
  {
    name = "behind",
    help = "Draw behind the scenery in the mask that is given to ps_set_foreground",
    special = true,
    needs = needs_draw,
    read = value.flag,
    guard = function(job)
      return { job.options.behind and "" or nil }
    end,
  },
  {
    name = "attribute",
    takes = "BYTE",
    help = "Give this colour attribute to the cells under the sprite; save, restore and erase then cover them too",
    special = true,
    needs = needs_draw,
    read = value.integer(0, 255),
    guard = function(job)
      return { job.options.attribute and "" or nil }
    end,
  },
  {
    name = "play",
    help = "Move an animated sprite over scenery with the keys or a joystick",
    calls = "gallery",
    whole_batch = true,
    read = value.flag,
  },
  {
    name = "logical",
    help = "Also emit NAME_draw_logical, which takes X in B and Y in C, in steps of two pixels",
    special = true,
    needs = needs_draw,
    read = value.flag,
    guard = function(job)
      return { job.options.logical and "" or nil }
    end,
  },
  {
    name = "clip",
    takes = "X,Y,W,H",
    help = "The window that renderers draw in; by default the whole screen",
    calls = "convert runtime gallery preview bank clip",
    whole_batch = true,
    read = value.rectangle,
    needs = function(given, call)
      return call ~= "preview" and needs_draw(given) or nil
    end,
    guard = function(job)
      local window = job.window
      return { ("%d,%d,%d,%d"):format(window.x, window.y, window.width, window.height) }
    end,
  },
}
