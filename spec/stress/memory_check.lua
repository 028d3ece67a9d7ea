-- Run by `make sanitize` alone, whose module can make allocations fail. The sanitizers catch leaks and bad frees.
local command = require("spec.support.command")
local files = require("phaseshift.files")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")

local fail =
  assert(package.loadlib(package.searchpath("phaseshift.core", package.cpath), "luaopen_failing"))()

-- JSON is left out: lua-cjson leaks its own buffer if Lua runs out of memory while it decodes.
local CASES = {
  {
    call = "convert",
    source = { "examples/art/fish.png", "examples/art/seagull.gif", "examples/art/pickups" },
    target = "spectrum",
    output = "",
    format = "bin",
    mirror = "x",
    trim = true,
  },
  { call = "convert", source = "examples/art/pickups", target = "spectrum", output = "", draw = "compact" },
  {
    call = "convert",
    source = "examples/colour16",
    target = "amiga",
    output = "all.asm",
    planes = 2,
    reduce = true,
    share = true,
  },
  { call = "convert", source = "examples/colour", target = "gbc", output = "" },
  { call = "preview", source = "examples/art/pickups", target = "bbc", output = "sheet.png" },
}

local function contents(folder)
  local found = {}
  for _, name in ipairs(files.list(folder)) do
    local file = folder .. "/" .. name
    found[name] = require("lfs").attributes(file, "mode") == "file" and files.read(file) or nil
  end
  return found
end

for _, case in ipairs(CASES) do
  for _, kind in ipairs { "c", "lua" } do
    it(
      ("%s for %s leaves old or whole files when a %s allocation fails"):format(case.call, case.target, kind),
      function()
        local folder = command.folder {}
        local options = require("phaseshift.tables").merge({}, case)
        options.call, options.output = nil, folder .. "/" .. case.output
        local function run()
          return phaseshift[case.call](options)
        end
        assert(run())
        local whole, count, failures = contents(folder), 0, 0
        repeat
          for name in pairs(whole) do
            shell.write(folder .. "/" .. name, whole[name] .. "old")
          end
          local failed, returned, report, message = fail(kind, count, run)
          collectgarbage()
          if not (returned and report) then
            failures = failures + 1
            assert.matches("memory", returned and message or report)
          end
          for name, bytes in pairs(contents(folder)) do
            assert.is_true(
              bytes == whole[name] or bytes == whole[name] .. "old" and not (returned and report),
              name .. " at " .. count
            )
          end
          count = count + 1 + count // 24
        until not failed
        assert.is_true(failures > 5)
      end
    )
  end
end
