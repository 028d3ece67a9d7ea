local canvas = require("spec.support.canvas")
local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")

local CLEAR, MASK_CLEAR, MASK_OPAQUE = 0x5A6E96, 0x14161C, 0xC8C8C8

local function sheet_of(options)
  options.output = shell.temp_dir() .. "/sheet.png"
  assert(phaseshift.preview(options))
  local pixels, width = canvas.read_png(options.output)
  return function(x, y)
    return ("<I3"):unpack(pixels, (y * width + x) * 4 + 1)
  end
end

describe("the contact sheet", function()
  -- The first cell is at (4, 22), and cells are 4 pixels apart.
  for _, case in ipairs {
    { target = "spectrum", art = "examples/art/rocket.png", phases = 8, cell = 24, across = 4, down = 4 },
    {
      target = "bbc",
      mode = "5",
      art = "examples/colour/ship.png",
      phases = 4,
      cell = 20,
      across = 8,
      down = 4,
    },
    {
      target = "bbc",
      mode = "0",
      art = "examples/art/rocket.png",
      phases = 8,
      cell = 24,
      across = 4,
      down = 8,
    },
  } do
    it(
      ("shows each phase and mask in the pixel shape of %s %s"):format(case.target, case.mode or ""),
      function()
        local at = sheet_of { source = case.art, target = case.target, mode = case.mode }
        local art = phaseshift.load(case.art).frames[1]
        for phase = 0, case.phases - 1 do
          for y = 0, 15 do
            for x = 0, case.cell - 1 do
              local red, green, blue
              if x >= phase and x < phase + 16 then
                red, green, blue = art:pixel(x - phase, y)
              end
              local left, top =
                4 + phase * (case.cell * case.across + 4) + x * case.across, 22 + y * case.down
              assert.equal(red and red << 16 | green << 8 | blue or CLEAR, at(left + case.across - 1, top))
              assert.equal(red and MASK_OPAQUE or MASK_CLEAR, at(left, top + 16 * case.down + 4))
            end
          end
        end
      end
    )
  end

  it("is made for every machine and mode, and keeps black apart from white and clear", function()
    local folder = command.folder { ["a.rows"] = "01\n..\n.." }
    for _, name in ipairs(phaseshift.targets()) do
      for _, changes in ipairs(phaseshift.target(name).modes or { {} }) do
        local at = sheet_of { source = folder .. "/a.rows", target = name, mode = changes.mode }
        local white = 8
        while at(white, 22) == at(4, 22) do
          white = white + 4
        end
        local where = name .. " " .. (changes.mode or "")
        assert.is_true(at(4, 22) < 0x202020 and at(white, 22) > 0xD0D0D0 and white <= 12, where)
        -- A clear pixel inside a tile shows the backdrop, except on the MSX1, which has a clear colour.
        assert.equal(changes.mode ~= "tiles" or name == "msx1", at(4, 30) == CLEAR, where)
      end
    end
  end)

  it("may lie in the art folder, where it is never read and never replaces art", function()
    local folder = command.folder { ["a.rows"] = "1.", ["art.png"] = shell.read("examples/art/fish.png") }
    for _ = 1, 2 do
      assert.matches(
        "2 sprites",
        (command.check({ "preview", ".", "-t", "bbc", "-o", "sheet.png" }, { cwd = folder }))
      )
    end
    assert.equal(1, (command.run({ "preview", "a.rows", "-t", "bbc", "-o", "art.png" }, { cwd = folder })))
    assert.equal(shell.read("examples/art/fish.png"), shell.read(folder .. "/art.png"))
  end)
end)
