local value = require("phaseshift.options.value")

---@param machine phaseshift.Machine
---@return boolean
local function has_tiles(machine)
  return machine.tiles ~= nil
end

---@param machine phaseshift.Machine
---@param given table
---@return boolean
local function loads_patterns(machine, given)
  return has_tiles(machine) or (machine.hidden_lines and (given.draw or given.costs or given.rules)) ~= nil
end

---@param machine phaseshift.Machine
---@return boolean
local function has_sprites(machine)
  return machine.kind == "sprites"
end

---@type phaseshift.OptionGroup
return {
  title = "Tiles and hardware sprites",
  calls = "convert gallery preview bank",
  {
    name = "tile_base",
    takes = "N",
    help = "The number of the first sprite's first tile (MSX2: its line of video RAM); the others follow it",
    read = value.integer(0, 65535),
    applies = loads_patterns,
  },
  {
    name = "overlay",
    help = "Start every sprite at --tile-base, for a program that loads them one at a time",
    calls = "convert preview bank",
    read = value.flag,
    applies = loads_patterns,
  },
  {
    name = "phases_y",
    takes = "N",
    help = "Phases down a tile, if not as many as --phases gives across it",
    read = value.integer(1, 8),
    applies = function(machine)
      return machine.kind == "tiles"
    end,
  },
  {
    name = "backdrop",
    takes = "COLOUR",
    help = "The '#rrggbb' of colour 0 in small palettes, which a tilemap shows behind clear pixels",
    whole_batch = true,
    read = function(given, flag)
      local digits = value.text(given, flag):match("^#?(%x%x%x%x%x%x)$")
      return digits and tonumber(digits, 16)
        or require("phaseshift.diagnostic").usage(("%s takes '#rrggbb', not '%s'"):format(flag, given))
    end,
    applies = function(machine)
      return has_tiles(machine) and machine.tiles.backdrop ~= nil
    end,
  },
  {
    name = "sprite_size",
    takes = "WxH",
    help = "The size of a hardware sprite, such as 8x16, where the machine has a choice",
    calls = "convert runtime gallery preview bank",
    whole_batch = true,
    read = value.size,
    applies = has_sprites,
    guard = function(job)
      local hardware = require("phaseshift.banks.tiles.hardware").of(job)
      return { ("%dx%d"):format(hardware.width, hardware.height) }
    end,
  },
  {
    name = "on_grid",
    help = "Keep hardware sprites on the frame's grid, even where fewer would do off it",
    read = value.flag,
    applies = has_sprites,
  },
  {
    name = "flicker",
    help = "Accept more hardware sprites on a scan line than the machine shows",
    read = value.flag,
    applies = has_sprites,
  },
}
