local gallery = require("spec.support.gallery")
local parts = require("spec.support.emulator.parts")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")
local view = require("spec.machines.next.view")

local function build(source, options)
  options = options or {}
  options.source, options.target = source, "next"
  return gallery.build("nex", options)
end

local function view_with(changes)
  return setmetatable(changes, { __index = view })
end

describe("the Next's gallery, on the model,", function()
  for source, kind in pairs { art = "table", colour = "fast", colour16 = "push" } do
    it(("shows examples/%s as %s"):format(source, kind), function()
      build("examples/" .. source, { draw = kind }):check_still(view)
    end)
  end

  it("keeps to a window", function()
    local window = { x = 21, y = 13, width = 150, height = 101 }
    build("examples/colour16", { clip = window, draw = "compact" }):check_still(
      view_with { place = { window = window } }
    )
  end)

  it("plays from the keyboard, on two screens", function()
    build("examples/colour16/slime.gif", { play = true }):check_play(view)
  end)

  it("plays from the joystick, out of a corner", function()
    local moves = { { "left", 125 }, { "up", 95 }, { "right", 7 }, { "down", 30 } }
    local built = build("examples/colour16/knight.png", { play = true, draw = "push" })
    local stop = built:check_play(view_with { emulator = { keys = "joystick" } }, moves)[2]
    assert.is_true(stop.x < 0 and stop.y < 0)
  end)

  it("fills three banks, and refuses art that would pass them", function()
    local function of_rows(count)
      local source = shell.write(shell.temp_dir() .. "/wall.rows", ((".10"):rep(80) .. "\n"):rep(count))
      return { source = source, target = "next", output = source .. ".nex" }
    end
    local built = gallery.build("nex", of_rows(170))
    assert.equal(512 + 3 * 0x4000, #shell.read(built.file))
    built:check_still(view)
    assert.matches("gallery%-size", select(2, phaseshift.gallery(of_rows(190))))
  end)

  it("is the file that sjasmplus makes of the same program", function()
    if not shell.on_path("sjasmplus") then
      return pending("sjasmplus is not on PATH")
    end
    local built, folder = build("examples/colour16", { draw = "fast" }), shell.temp_dir()
    local bytes, start = shell.read(built.file), built.symbols.gallery_start
    shell.write(folder .. "/program.bin", bytes:sub(513))
    local source = [[
      DEVICE ZXSPECTRUMNEXT
      ORG $4000
      INCBIN "program.bin"
      SAVENEX OPEN "theirs.nex",%d,%d,0,2
      SAVENEX CORE 3,0,0
      SAVENEX BANK 5,2
      SAVENEX CLOSE
    ]]
    shell.write(folder .. "/theirs.asm", source:format(start, start))
    shell.check({ "sjasmplus", "theirs.asm" }, { cwd = folder, timeout = 20 })
    assert.is_true(shell.read(folder .. "/theirs.nex") == bytes)
  end)

  describe("is caught when", function()
    local built = build("examples/colour16")
    local bytes = shell.read(built.file)
    local function fails(message, spoiled)
      assert.are_not.equal(bytes, spoiled)
      built.file = parts.file("spoiled.nex", spoiled)
      assert.error_matches(function()
        built:check_still(view)
      end, message)
    end

    it("it draws clear pixels", function()
      fails("pixels differ", (bytes:gsub("\xED\xA4", "\xED\xA0")))
    end)
    it("a pen is the transparent colour", function()
      -- XOR A before the NEXTREG makes it black.
      fails("pixels differ", (bytes:gsub("\xED\x92\x14\xC9.", "\xAF\xED\x92\x14\xC9")))
    end)
    it("its header miscounts the banks", function()
      fails("banks", parts.patch(bytes, 9, "\2"))
    end)
  end)
end)
