local command = require("spec.support.command")
local hardware = require("spec.tiles.hardware")
local phaseshift = require("phaseshift")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")

local GREYS = { 0xFFFFFF, 0xAAAAAA, 0x555555, 0x000000 }

local function noise(width, height, seed, first_pen)
  local art = rows.random { width = width, height = height, pens = 3, seed = seed }
  return hardware.draw(width, height, function(x, y)
    local pen = rows.pen(art, x, y)
    return pen and pen + (first_pen or 0)
  end)
end

local function folder_of(arts, colours)
  local folder = shell.temp_dir()
  for name, art in pairs(arts) do
    hardware.save(("%s/%s.png"):format(folder, name), art, colours)
  end
  return folder
end

local function convert(source, options)
  options.source, options.output = source, options.output or shell.temp_dir() .. "/out.inc"
  return phaseshift.convert(options)
end

local function bases(report)
  local list = {}
  for index, sprite in ipairs(report.sprites) do
    list[index] = sprite.counts.tile_base
  end
  return list
end

describe("a batch of tiles", function()
  local two = folder_of { a = noise(16, 16, 1), b = noise(8, 16, 2, 3) }

  it("numbers its sprites in turn, or all from the base", function()
    assert.same({ 10, 14 }, bases(assert(convert(two, { target = "gbc", tile_base = 10 }))))
    assert.same({ 1, 1 }, bases(assert(convert(two, { target = "gbc", mode = "tiles", overlay = true }))))
  end)

  it("names the file at which the tiles run out", function()
    local _, message = convert(two, { target = "gbc", tile_base = 507 })
    assert.matches(
      "b%.png: error: frame 0, pixel %(0,8%).* 2 tiles from number 511, .* 512 in all.*%-%-overlay",
      message
    )
  end)

  it("names the file at which the palettes run out", function()
    local arts = {}
    for index = 0, 8 do
      arts["s" .. index] = noise(8, 8, index, index * 3)
    end
    local _, message = convert(folder_of(arts), { target = "gbc" })
    assert.matches("s8%.png: error: .* needs 9 palettes, but gbc mode sprites has 8", message)
  end)

  it("puts patterns, tables and palettes in binary files of their own", function()
    local folder = shell.temp_dir()
    local report = assert(convert(two, { target = "gbc", output = folder .. "/x.bin" }))
    local sizes = {}
    for _, name in ipairs(command.tree(folder)) do
      sizes[name] = #shell.read(folder .. "/" .. name)
    end
    assert.same({ ["x.bin"] = 96, ["x.pieces.bin"] = 26, ["x.palette.bin"] = 16 }, sizes)
    assert.equal(138, report.size)
  end)

  it("tells the counts against the limits", function()
    local summary =
      command.check { "convert", two .. "/a.png", "-t", "gbc", "-o", shell.temp_dir() .. "/a.inc" }
    assert.matches("4 tiles from 0, 1 palette, 4 of 40 hardware sprites, 2 of 10 on a line", summary)
  end)

  it("lets the backdrop be one of a tile's four colours", function()
    local art = { "0123.", "3210." }
    assert.matches("has 5 colours", select(2, hardware.bank(art, "gbc", { mode = "tiles" })))
    local bank = assert(hardware.bank(art, "gbc", { mode = "tiles", backdrop = "#0000ff" }))
    assert.equal("\0\x7C", bank.extras[1]:bytes():sub(1, 2))
  end)

  it("counts two indices of one colour as one", function()
    local sprite =
      assert(phaseshift.sprite({ "0123." }, { colours = { 0xFF0000, 0x00FF00, 0x0000FF, 0xFF0000 } }))
    assert.equal(1, assert(phaseshift.bank(sprite, { target = "gbc" })).counts.palettes)
  end)

  it("goes back to the grid if the tiles fit only there", function()
    local cell = noise(8, 8, 4)
    local art = hardware.draw(48, 8, function(x, y)
      return x >= 4 and x < 44 and (x < 8 or x >= 40) and 0
        or x >= 8 and x < 40 and rows.pen(cell, x % 8, y)
        or nil
    end)
    local free = assert(hardware.bank(art, "gb")).counts
    assert.same({ 5, 3 }, { free.sprites, free.tiles })
    local tight = assert(hardware.bank(art, "gb", { tile_base = 254 })).counts
    assert.same({ 6, 2 }, { tight.sprites, tight.tiles })
  end)
end)

describe("Game Boy patterns", function()
  local solid = rows.random { width = 32, height = 24, pens = 4, density = "solid" }
  for name, case in pairs {
    ["sprites"] = {
      art = noise(24, 16, 1),
      colours = GREYS,
      flags = "-m",
      options = { target = "gb", on_grid = true },
    },
    ["tall sprites"] = {
      art = noise(24, 16, 1),
      colours = GREYS,
      flags = "-Z",
      options = { target = "gb", sprite_size = "8x16" },
    },
    ["colour sprites"] = {
      art = noise(24, 16, 2, 5),
      flags = "-m",
      options = { target = "gbc", on_grid = true },
    },
    ["a tilemap"] = {
      art = solid,
      colours = GREYS,
      flags = "-u",
      options = { target = "gb", mode = "tiles" },
    },
  } do
    it("are those of rgbgfx for " .. name, function()
      if not shell.on_path("rgbgfx") then
        return pending("rgbgfx is not on PATH")
      end
      local folder = folder_of({ art = case.art }, case.colours)
      shell.check(("rgbgfx %s -o theirs.2bpp art.png"):format(case.flags), { cwd = folder })
      case.options.output = folder .. "/ours.bin"
      assert(convert(folder .. "/art.png", case.options))
      assert.equal(shell.read(folder .. "/theirs.2bpp"), shell.read(folder .. "/ours.bin"))
    end)
  end
end)
