-- Real files, read where they lie.
local command = require("spec.support.command")
local look = require("spec.art.look")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")

local CORPUS = "../shared/corpus/"
local frames = look.frames

if not shell.exists(CORPUS .. "survey.tsv") then
  pending("the corpus is absent")
  return
end

local function load(name, options)
  return assert(phaseshift.load(CORPUS .. name, options))
end

---Compares a sprite with 16-bit R, G, B and alpha samples.
local function assert_samples(sprite, samples, name)
  assert.equal(sprite.width * sprite.height * sprite.frame_count * 8, #samples, name)
  for at = 0, #samples // 8 - 1 do
    local line = at // sprite.width
    local red, green, blue =
      sprite.frames[line // sprite.height + 1]:pixel(at % sprite.width, line % sprite.height)
    local r, g, b, alpha = string.unpack("BxBxBxB", samples, at * 8 + 1)
    if alpha >= 128 and (r ~= red or g ~= green or b ~= blue) or alpha < 128 and red then
      error(("%s differs at pixel %d"):format(name, at))
    end
  end
end

---ImageMagick's reading of a file.
local function samples_of(file)
  return (
    shell.check {
      "convert",
      file,
      "-set",
      "colorspace",
      "sRGB",
      "-coalesce",
      "-depth",
      "16",
      "-endian",
      "MSB",
      "rgba:-",
    }
  )
end

describe("the corpus", function()
  local art = {}
  for line in shell.read(CORPUS .. "survey.tsv"):gmatch("\n([^\n]+)") do
    art[#art + 1] =
      { name = line:match("^[^\t]+"), key = line:match("\tkey (%x+)") or line:match("ground (%x%x%x%x%x%x)") }
  end

  it("has PngSuite's pixels as ImageMagick reads them", function()
    local count = 0
    for _, name in ipairs(command.tree(CORPUS .. "pngsuite")) do
      if name:find("%.png$") then
        assert_samples(load("pngsuite/" .. name), samples_of(CORPUS .. "pngsuite/" .. name), name)
        count = count + 1
      end
    end
    assert.equal(161, count)
  end)

  it("has the GIFs' frames as ImageMagick reads them", function()
    for _, file in ipairs(art) do
      if file.name:find("%.gif$") then
        assert_samples(load(file.name), samples_of(CORPUS .. file.name), file.name)
      end
    end
  end)

  it("has Aseprite files that match their exports", function()
    local count = 0
    for _, file in ipairs(art) do
      local stem, number = file.name:match("^(art/ase%-asefile/.-)_?(%d*)%.png$")
      if stem then
        assert.same(
          frames(load(file.name))[1],
          frames(load(stem .. ".aseprite"))[tonumber(number) or 1],
          file.name
        )
        count = count + 1
      end
    end
    assert.equal(17, count)
    for _, name in ipairs { "art/ase-excalibur/beetle.aseprite", "art/ase-ggez/boonga.ase" } do
      local original, export = load(name), load((name:gsub("%a+$", "json")))
      assert.same(
        { frames(original), original.tags, original.durations },
        { frames(export), export.tags, export.durations }
      )
    end
  end)

  it("has a mask that parts clear black from solid black", function()
    assert.equal(3435, load("art/zx-misifu/cat_sprites.png", { frame = "24x24" }).census:clear_pixels())
  end)

  for _, target in ipairs { "spectrum", "amiga" } do
    it(("converts for %s, or suggests options that work"):format(target), function()
      local output = look.folder {} .. "/out.bin"
      for _, file in ipairs(art) do
        local options = { source = CORPUS .. file.name, target = target, output = output, phases = 1 }
        local report, message, faults = phaseshift.convert(options)
        while not report do
          local help = faults[#faults].help or ""
          local key = help:match("%-%-transparent '(#%x+)'")
          if key and not options.transparent then
            assert.equal(file.key or key:sub(2), key:sub(2), file.name)
            options.transparent = key
          else
            assert(help:find("--reduce", 1, true) and not options.reduce, message)
            options.reduce = true
          end
          report, message, faults = phaseshift.convert(options)
        end
      end
    end)
  end
end)
