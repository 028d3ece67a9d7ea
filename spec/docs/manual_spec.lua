-- Runs the manual. A page's blocks run in order, in a folder that holds examples/, art/ (the example art) and
-- ship.png. The words after a block's fence say what is done with it:
--
--   sh, lua            it is run, and must succeed
--   sh checkout        it is run in a copy of the checkout
--   LANGUAGE FILE      it is saved as FILE, which a later block of the page must name
--   text               it is output or a diagram
local command = require("spec.support.command")
local shell = require("spec.support.shell")

-- The slow goals are only planned: `make test` is what runs this. An emulator runs unseen, for two seconds.
local STAND_INS = {
  make = 'case " $* " in *" test "* | *" bench "* | *" fuzz "* | *" lint "* | *" sanitize "*)\n'
    .. 'set -- -n MAKE=: "$@";; esac\n'
    .. 'exec /usr/bin/make "$@"',
  ["fuse-sdl"] = 'SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout -s KILL 2 /usr/bin/fuse-sdl "$@"; [ $? = 137 ]',
}

local function blocks_of(page, text)
  local blocks, open = {}, nil
  local number, after_blank = 0, true
  for line in text:gmatch("(.-)\n") do
    number = number + 1
    local info = line:match("^```(.*)")
    if info and open then
      open = nil
    elseif info then
      open = { line = number, language = info:match("^%S*"), word = info:match("%s(%S+)"), text = "" }
      blocks[#blocks + 1] = open
    elseif open then
      open.text = open.text .. line .. "\n"
    else
      assert(
        not (after_blank and line:find("^    %S")),
        ("%s:%d: an indented block would not be run"):format(page, number)
      )
    end
    after_blank = line == "" or line:find("^#") ~= nil
  end
  return blocks
end

local function anchors_of(text)
  local anchors = {}
  for heading in ("\n" .. text):gmatch("\n#+ ([^\n]+)") do
    anchors[heading:lower():gsub("[^%w _-]", ""):gsub(" ", "-")] = true
  end
  return anchors
end

describe("the manual", function()
  local environment

  setup(function()
    local home = shell.temp_dir()
    for name, script in pairs(STAND_INS) do
      shell.check { "chmod", "+x", shell.write(home .. "/bin/" .. name, "#!/bin/sh\n" .. script .. "\n") }
    end
    shell.check { "ln", "-s", command.path, home .. "/bin/phaseshift" }
    shell.check({ "make", "-s", "install", "PREFIX=" .. home .. "/.local" }, { env = { MAKEFLAGS = "" } })
    environment = {
      HOME = home,
      PATH = home .. "/bin:" .. os.getenv("PATH"),
      PKG_CONFIG_PATH = home .. "/.local/lib/pkgconfig",
      LUAROCKS_CONFIG = shell.write(home .. "/luarocks.lua", require("spec.support.offline_rocks")),
      USER = "reader", -- LuaRocks refuses --local to root
      MAKEFLAGS = "",
    }
  end)

  local function run(blocks, index, folders)
    local block = blocks[index]
    if block.language == "sh" and block.word == "checkout" then
      if not folders.checkout then
        folders.checkout = shell.temp_dir()
        shell.check(
          'git ls-files -z | xargs -0 cp -p --parents -t "$TO" && cp -pr --parents build/objects build/5.4 "$TO"',
          { env = { TO = folders.checkout } }
        )
      end
      shell.check(
        { "bash", "-e", "-c", block.text },
        { cwd = folders.checkout, env = environment, timeout = 200 }
      )
    elseif block.word then
      shell.write(folders.page .. "/" .. block.word, block.text)
      repeat
        index = index + 1
      until assert(blocks[index], "no later block uses " .. block.word).text:find(block.word, 1, true)
    elseif block.language == "sh" or block.language == "lua" then
      local file = shell.write(shell.temp_dir() .. "/block", block.text)
      local words = block.language == "sh" and { "bash", "-e", file } or { command.path, "run", file }
      shell.check(words, { cwd = folders.page, env = environment, timeout = 100 })
    else
      assert.equal("text", block.language, "the block at line " .. block.line .. " would not be run")
    end
  end

  for page in
    shell.check({ "git", "ls-files", "--cached", "--others", "--exclude-standard", "*.md" }):gmatch("[^\n]+")
  do
    local text = shell.read(page)

    it("runs " .. page, function()
      local blocks, folders = blocks_of(page, text), { page = shell.temp_dir() }
      shell.check(
        'cp -r examples examples/art "$TO" && cp examples/art/rocket.png "$TO/ship.png"',
        { env = { TO = folders.page } }
      )
      for index = 1, #blocks do
        run(blocks, index, folders)
      end
      for link in text:gsub("```.-```", ""):gsub("`.-`", ""):gmatch("%]%(([^):]+)%)") do
        local file, anchor = link:match("^([^#]*)#?(.*)")
        file = file == "" and page or (page:match(".*/") or "") .. file
        assert(shell.exists(file), "nothing is at " .. link)
        assert(anchor == "" or anchors_of(shell.read(file))[anchor], "no heading is at " .. link)
      end
    end)
  end

  it("lists the options as they are declared", function()
    assert.same({ 0, "", "" }, { command.run { "run", "docs/update.lua", "--check" } })
  end)
end)
