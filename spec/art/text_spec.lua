local look = require("spec.art.look")
local make = require("spec.art.make")
local phaseshift = require("phaseshift")
local samples = require("spec.art.samples")

local frames, load, refused = look.frames, look.load, look.refused
local MARK = "\239\187\191"

describe("typed rows", function()
  it("read the same however they were saved", function()
    for _, text in ipairs { ".1\n10", MARK .. ".1\r\n10\r\n\r\n", ".1\r10\r", "\n \n\t.1  \n\t10\t\n \n" } do
      assert.same({ ".1/10" }, frames(load("a.rows", text)))
    end
    assert.same({ ".1/10" }, frames(load("a.JSON", MARK .. '[\r\n ".1",\r\n "10"\r\n]\r\n\r\n')))
  end)

  it("name the line and the cause of a doubt", function()
    refused("row 1 has 0 characters", load("a.rows", ".1\n\n10\n"))
    refused("see line 4", load("a.rows", "\r\n\r\n.1\r\n\r\n10\r\n"))
    refused("a space is not a pixel", load("a.rows", "1  \n  1\n"))
    refused("row 1 has 1 characters", load("a.rows", "11\n1\n"))
    refused("line 2 is not indented", load("a.rows", "  1\n1\n"))
    refused("'#' is not a pixel", load("a.rows", "# ship\n.1\n"))
    refused("bytes c2 a0", load("a.rows", ".1\n10\194\160\n"))
    refused("save it as UTF-8", load("a.rows", "\255\254.\0001\0"))
    refused("no pixels", load("a.rows", "\n"))
    refused("the file is empty", load("a.json", ""))
    refused("row 1 is not a string", load("a.json", '[".1", 10]'))
    refused("comma before a closing bracket", load("a.json", '[".1", "10",]'))
  end)
end)

describe("an Aseprite export", function()
  local SHEET = make.png({ "0123" }, look.PALETTE)

  local function cell(x, more)
    return ('{"frame": {"x": %d, "y": 0, "w": 1, "h": 1}%s}'):format(x, more or "")
  end

  local function hash(names)
    local items = {}
    for index, name in ipairs(names) do
      items[index] = ('"%s": %s'):format(name, cell(index - 1))
    end
    return "{" .. table.concat(items, ",") .. "}"
  end

  local function export(listed, meta, others)
    others = others or { ["a.png"] = SHEET }
    others["a.json"] = ('%s{"meta": {%s}, "frames": %s}\r\n'):format(MARK, meta or "", listed)
    return phaseshift.load(look.folder(others) .. "/a.json")
  end

  it("restores trimmed and empty frames, with tags, durations, pivots and inputs", function()
    local folder = look.folder(samples)
    local sprite = phaseshift.load(folder .. "/export.json")
    assert.same({ ".1/32", "../..", "../.2" }, frames(sprite))
    assert.same({ { name = "walk", first = 0, last = 2, direction = "reverse", repeats = 2 } }, sprite.tags)
    assert.same({ { 50, 100, 100 }, { x = -1, y = -2 } }, { sprite.durations, sprite.offsets[3] })
    assert.same({ folder .. "/export.json", folder .. "/sheet.png" }, sprite.inputs)
  end)

  it("orders a hash by number, or else as it is written", function()
    assert.same({ "0", "2", "1" }, frames(export(hash { "man 1", "man 10", "man 2" })))
    assert.same({ "0", "1", "2", "3" }, frames(export(hash { "walk 1", 'a\\"{ 0', "frame", "idle 0" })))
    assert.same({ "2", "0" }, frames(export("[" .. cell(2) .. "," .. cell(0) .. "]")))
    refused("two frames are named 'man'", export(hash { "man", "man" }))
  end)

  it("keeps the numbers of empty frames that were left out at the start", function()
    local from_1 = hash { "a 1.ase", "a 2.ase" }
    assert.same({ ".", ".", "0", "1" }, frames(export(hash { "a 2.ase", "a 3.ase" })))
    assert.same({ "0", "1" }, frames(export(from_1)))
    assert.same({ ".", "0", "1" }, frames(export(from_1, '"frameTags": [{"name": "a", "from": 0, "to": 2}]')))
  end)

  it("finds its picture when meta.image is stale or missing", function()
    local one = "[" .. cell(3) .. "]"
    assert.same({ "3" }, frames(export(one, '"image": "old.png"')))
    assert.same({ "3" }, frames(export(one, [["image": "C:\\art\\b.png"]], { ["b.png"] = SHEET })))
    assert.same({ "3" }, frames(export(one, '"image": "in/b.png"', { ["in/b.png"] = SHEET })))
    assert.same({ "3" }, frames(export(one, '"image": "b.png"', { ["b.PNG"] = SHEET })))
    refused("old.png, is missing", export(one, '"image": "old.png"', {}))
  end)

  it("refuses what does not fit its picture", function()
    refused("meta.size", export("[" .. cell(0) .. "]", '"size": {"w": 8, "h": 1}'))
    refused("frame 0 lies outside", export("[" .. cell(4) .. "]"))
    refused("rotated", export("[" .. cell(0, ', "rotated": true') .. "]"))
    refused("tag 'a'", export("[" .. cell(0) .. "]", '"frameTags": [{"name": "a", "from": 0, "to": 1}]'))
  end)
end)
