-- Times whole commands in a scratch folder, and makes the art for them.
local shell = require("spec.support.shell")

local timing = { folder = shell.temp_dir(), command = shell.absolute("build/phaseshift") }

local TOOLS = shell.absolute("build/bench/")

function timing.tool(name, ...)
  return (shell.check({ TOOLS .. name, ... }, { cwd = timing.folder }))
end

---A sheet of different 16x16 frames in two or three colours. Returns its name.
function timing.sheet(columns, rows, pens)
  local name = ("sheet%dx%dx%d.png"):format(columns, rows, pens)
  timing.tool("make_art", name, columns, rows, pens, 2027)
  return name
end

---A folder of different 16x16 PNGs. Returns its name.
function timing.files(count, pens)
  local name = ("folder%dx%d"):format(count, pens)
  shell.mkdir(timing.folder .. "/" .. name)
  timing.tool("make_art", name, 1, 1, pens, 1982, count)
  return name
end

function timing.phaseshift(...)
  return { timing.command, ... }
end

---Runs the cases in turn, `rounds` times over, so that all meet the same conditions. A case is a list of words, with
---perhaps `before` (a script) and `cwd`; `out` is a fresh, empty folder for each. Sets `ms` (the median) and `kb`.
function timing.race(cases, rounds)
  local times = {}
  for round = 1, rounds do
    for index, case in ipairs(cases) do
      -- Removing files makes some file systems slow to create more, so they are only moved aside.
      local fresh = 'mkdir -p out && mv out "$(mktemp -d old.XXXXXX)" && mkdir out && '
      shell.check(fresh .. (case.before or ":"), { cwd = timing.folder })
      local cwd = timing.folder .. "/" .. (case.cwd or "")
      local ms, kb = shell
        .check({ TOOLS .. "stopwatch", table.unpack(case) }, { cwd = cwd })
        :match("(%S+) (%S+)")
      times[index] = times[index] or {}
      times[index][round], case.kb = tonumber(ms), tonumber(kb)
    end
  end
  for index, case in ipairs(cases) do
    table.sort(times[index])
    case.ms = times[index][(rounds + 1) // 2]
  end
  return table.unpack(cases)
end

return timing
