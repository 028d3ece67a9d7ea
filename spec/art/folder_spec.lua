local command = require("spec.support.command")
local lfs = require("lfs")
local look = require("spec.art.look")
local make = require("spec.art.make")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")

local ase, refused = make.ase, look.refused
local GOOD = make.png({ "21" }, look.PALETTE, { alphas = "\255\255\0" })
local ORIGINAL = ase.file(2, 1, { { ase.palette(look.PALETTE), ase.layer("a"), ase.cel(0, { "01" }) } })

local function export(image)
  return ('{"frames": [{"frame": {"x":0,"y":0,"w":2,"h":1}}], "meta": {"image": "%s"}}'):format(image)
end

local function convert(contents, options)
  local folder = look.folder(contents)
  options = options or {}
  options.source, options.target, options.output = folder, "spectrum", folder .. "/out.asm"
  return phaseshift.convert(options)
end

local function used(report, message)
  local names = {}
  for index, sprite in ipairs(assert(report, message).sprites) do
    names[index] = sprite.file:match("[^/]*$")
  end
  return names
end

describe("in a folder", function()
  it("an Aseprite file wins over its export, which wins over its picture", function()
    assert.same(
      { "a.aseprite", "b.json", "c.ASE", "d.png" },
      used(convert {
        ["a.aseprite"] = ORIGINAL,
        ["a.json"] = export("a.png"),
        ["a.png"] = GOOD,
        ["b.json"] = export("sheets/other.png"),
        ["sheets/other.png"] = GOOD,
        ["c.ASE"] = ORIGINAL,
        ["c.png"] = GOOD,
        ["d.png"] = GOOD,
      })
    )
  end)

  it("what is not art is passed over, but broken art is not", function()
    assert.same(
      { "a.png" },
      used(convert {
        ["a.png"] = GOOD,
        ["a.ase"] = "ASEF\0\1\0\0",
        ["a.json"] = '{"frames": 4}',
        ["boom.iff"] = "FORM\0\0\0\0048SVX",
        ["settings.json"] = '// a comment\n{"tab": 2,}',
        ["preview.png"] = make.png({ "0" }, { 0 }, { chunks = make.chunk("tEXt", "Software\0phaseshift") }),
      })
    )
    for _, text in ipairs { '[".1", "10",]', export("a.png"):sub(1, -5), "" } do
      refused("b.json: error", convert { ["a.png"] = GOOD, ["b.json"] = text })
    end
  end)

  it("a mask is no sprite, unless its size or name shows that it is not one", function()
    local solid = make.png({ "01" }, look.PALETTE)
    local wide = make.png({ "211" }, look.PALETTE, { alphas = "\255\255\0" })
    assert.same(
      { "A.PNG", "gas.png", "gas_mask.png", "lone_mask.png" },
      used(convert {
        ["A.PNG"] = solid,
        ["A_MASK.PNG"] = solid,
        ["gas.png"] = GOOD,
        ["gas_mask.png"] = wide,
        ["lone_mask.png"] = GOOD,
      })
    )
    refused("a_mask.png is not its mask", convert { ["a.png"] = solid, ["a_mask.png"] = wide })
  end)

  it("two pictures of one name are an error", function()
    refused("a.gif", convert { ["a.png"] = GOOD, ["a.gif"] = GOOD })
  end)

  it("odd names stay text, and the output assembles", function()
    local folder =
      look.folder { ["a b.png"] = GOOD, ["é.PNG"] = GOOD, ['it\'s "x".png'] = GOOD, ["c\n halt.png"] = GOOD }
    assert.equal(
      4,
      #used(phaseshift.convert { source = folder, target = "spectrum", output = folder .. "/o.asm" })
    )
    assert.is_nil(shell.read(folder .. "/o.asm"):find("\n halt"))
    shell.check({ "pasmo", "o.asm", "o.bin" }, { cwd = folder })
  end)
end)

describe("an image with nothing clear", function()
  it("is a question, also when tRNS marks an unused index or only the margin is clear", function()
    local unused = make.png({ "01" }, look.PALETTE, { alphas = "\255\255\0" })
    refused("--transparent '#000000'", convert { ["a.png"] = unused })
    assert(convert({ ["a.png"] = unused }, { transparent = "none" }))
    local framed = make.png({ "222", "212", "222" }, look.PALETTE, { alphas = "\255\255\0" })
    refused("nothing-clear", convert({ ["a.png"] = framed }, { frame = "1x1", margin = 1 }))
  end)

  it("names an index where the key's colour is also drawn with", function()
    refused("--transparent index:2", convert { ["a.png"] = make.png({ "201" }, { 0, 0xFFFFFF, 0 }) })
  end)
end)

describe("an output", function()
  it("never replaces the picture of an export", function()
    local folder = look.folder { ["a.json"] = export("a.png"), ["kept.bin"] = GOOD }
    assert(lfs.link("kept.bin", folder .. "/a.png", true))
    refused(
      "output-is-art",
      phaseshift.convert { source = folder .. "/a.json", target = "spectrum", output = folder .. "/kept.bin" }
    )
    assert.equal(GOOD, shell.read(folder .. "/kept.bin"))
  end)

  it("is left as it was in a read-only folder", function()
    local folder = look.folder { ["a.rows"] = ".1", ["out/a.asm"] = "earlier" }
    local words = shell.join { command.path, "convert", "a.rows", "-t", "spectrum", "-o", "out" }
    -- Root may write anywhere, unless it gives that power up.
    local modest = shell.check("id -u") == "0\n" and "setpriv --bounding-set -dac_override " or ""
    local status, _, errors = shell.run("chmod a-w out; " .. modest .. words, { cwd = folder })
    shell.check("chmod u+w out", { cwd = folder })
    assert.matches("a.asm: error: cannot write it: Permission denied", errors)
    assert.same({ 1, "earlier" }, { status, shell.read(folder .. "/out/a.asm") })
  end)

  it("is left as it was when there is no room for the new one", function()
    local folder = look.folder { ["a.rows"] = (".1101001\n"):rep(64), ["out/a.asm"] = "earlier" }
    local script = "trap '' XFSZ; ulimit -f 1; "
      .. shell.join { command.path, "convert", "a.rows", "-t", "spectrum", "-o", "out" }
    local status, _, errors = shell.run(script, { cwd = folder })
    assert.same(
      { 1, "earlier", { "a.asm" } },
      { status, shell.read(folder .. "/out/a.asm"), command.tree(folder .. "/out") }
    )
    assert.matches("a.asm: error: cannot write it", errors)
  end)
end)

describe("input past a limit", function()
  local function claim(width, height)
    return make.png({ "0" }, { 0 }, { width = width, height = height, direct = true })
  end
  local function many(count, frame)
    local list = {}
    for index = 1, count do
      list[index] = frame
    end
    return list
  end
  local linked = many(6, { ase.cel(0, { link = 0 }) })
  linked[1] = { ase.layer("a"), ase.cel(0, { "0", width = 8192 }) }
  local dot = make.gif(1, 1, look.PALETTE, { { "1" } })

  for _, case in ipairs {
    { "wide.png", claim(8193, 1), "8192x8192" },
    { "vast.png", claim(0x7FFFFFFF, 0x7FFFFFFF), "8192x8192" },
    { "uncut.png", claim(8192, 8192), "1024x1024" },
    { "minced.png", claim(8192, 8192), "65,536 frames", "--frame 8x8" },
    { "wide.gif", make.gif(65535, 65535, look.PALETTE, { { "1" } }), "8192x8192" },
    { "long.gif", make.gif(1024, 1024, look.PALETTE, many(257, { "1" })), "256 megapixels" },
    { "endless.gif", dot:sub(1, 25) .. dot:sub(26, -2):rep(65537) .. ";", "65,536 frames" },
    { "long.ase", ase.file(1024, 1024, many(257, {})), "256 megapixels" },
    { "uncut.ase", ase.file(8192, 8192, many(4, {})), "1024x1024" },
    { "cel.ase", ase.file(1, 1, { { ase.layer("a"), ase.cel(0, { "0", width = 65535 }) } }), "8192x8192" },
    { "links.ase", ase.file(1, 1, linked), "256 megapixels" },
    { "wide.iff", make.ilbm({ "0" }, { 0 }, { planes = 1, width = 9000 }), "8192x8192" },
    { "uncut.bmp", make.bmp(8192, 8192, 32, 0, "", ""), "1024x1024" },
    { "tall.rows", ("1\n"):rep(2000000), "8192x8192" },
    { "wide.rows", ("1"):rep(40000000), "8192x8192" },
    { "late.rows", ("\n"):rep(20000000) .. ("1"):rep(9000), "8192x8192" },
    { "tall.json", "[" .. ('"1",'):rep(8000000) .. '"1"]', "8192x8192" },
    { "long.json", '{"frames": [' .. ('{"frame": {}},'):rep(2000000) .. "{}]}", "65,536 frames" },
    { "numbers.json", "[" .. ("1,"):rep(10000000) .. "1]", "2,097,152 values" },
    { "deep.json", ("["):rep(65) .. ("]"):rep(65), "64 deep" },
    { "big.json", '{"frames": [{"frame": {"x":0,"y":0,"w":5000,"h":5000}}]}', "1024x1024" },
  } do
    it("is refused with a second of CPU and 256 MB: " .. case[1], function()
      local line = shell.join { command.path, "convert", case[1], "-t", "spectrum", "-o", "out.bin" }
      local status, _, errors = shell.run(
        ("ulimit -v 262144; ulimit -t 1; %s %s"):format(line, case[4] or ""),
        { cwd = look.folder { [case[1]] = case[2] } }
      )
      assert.matches("limit of [%a ]*" .. case[3], errors)
      assert.equal(1, status)
    end)
  end
end)
