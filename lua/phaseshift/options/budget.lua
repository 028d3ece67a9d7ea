local diagnostic = require("phaseshift.diagnostic")
local value = require("phaseshift.options.value")

local MOST_DRAWS, MOST = 10000, 2 ^ 31 - 1

---Lua 5.1's tonumber wants the locale's decimal mark, so the point is read here.
---@param text string
---@return number?
local function decimal(text)
  local whole, fraction = text:match("^%s*(%d*)%.?(%d*)%s*$")
  return whole and tonumber(("%s%se-%d"):format(whole, fraction, #fraction))
end

---@type phaseshift.ValueReader
local function read_draws(given, flag)
  value.expect(given, flag, "number", "string")
  local draws = type(given) == "number" and given or decimal(given)
  if not (draws and draws >= 0 and draws <= MOST_DRAWS) then
    diagnostic.usage(("%s takes numbers from 0 to %d, not '%s'"):format(flag, MOST_DRAWS, given))
  end
  return draws
end

---Gives the draws by name; those of any other sprite are under the empty name.
---@type phaseshift.ValueReader
local function read_per_frame(given, flag)
  value.expect(given, flag, "number", "string", "table")
  local read = {}
  local function add(name, draws)
    if read[name] then
      diagnostic.usage(("%s has two numbers for %s"):format(flag, name == "" and "the other sprites" or name))
    end
    read[name] = read_draws(draws, flag)
  end
  if type(given) == "table" then
    for name, draws in pairs(given) do
      add(type(name) == "string" and name or "", draws)
    end
  else
    for _, item in ipairs(value.list(value.text)(given, flag)) do
      local name, draws = item:match("^(.-)%s*=([^=]*)$")
      add(name or "", draws or item)
    end
  end
  return read
end

---@param given table
---@return boolean
local function has_draw(_, given)
  return given.draw ~= nil
end

---@param machine phaseshift.Machine
---@return boolean
local function has_kinds(machine)
  return next(machine.draws) ~= nil
end

---@type phaseshift.OptionGroup
return {
  title = "Budgets",
  calls = "convert gallery preview bank",
  {
    name = "budget",
    takes = "BYTES",
    help = "Fail if the sprites and their runtime take more; --draw auto picks the fastest kinds that fit",
    whole_batch = true,
    read = value.integer(1, MOST),
  },
  {
    name = "cycle_budget",
    takes = "CYCLES",
    help = "Fail if a frame's draws can take longer; alone, it has --draw auto pick the smallest kinds that do not",
    whole_batch = true,
    read = value.integer(1, MOST),
    applies = has_draw,
  },
  {
    name = "per_frame",
    takes = "[NAME=]N,...",
    help = "How often each sprite is drawn in a video frame, such as ship=1,shot=8,0.5; by default once",
    read = read_per_frame,
    applies = has_kinds,
  },
  {
    name = "kinds",
    takes = "KIND,...",
    help = "The kinds that --draw auto may pick, so that its runtime holds no others",
    calls = "convert runtime gallery preview bank",
    whole_batch = true,
    read = value.list(value.text),
    needs = function(given)
      return not require("phaseshift.tables").find(given.draw or {}, "auto") and "--draw auto" or nil
    end,
  },
  {
    name = "origin",
    takes = "ADDRESS",
    help = "Where the runtime begins, so that a budget counts its padding exactly and not at the most",
    calls = "convert preview bank",
    whole_batch = true,
    read = value.integer(0, MOST),
    needs = function(given)
      local is_priced = given.budget or given.cycle_budget or given.costs or given.report or given.per_frame
      return not is_priced and "--budget or --costs" or nil
    end,
    applies = has_draw,
  },
  {
    name = "costs",
    help = "Report the bytes and cycles of every sprite with every kind",
    calls = "convert gallery preview",
    whole_batch = true,
    read = value.flag,
    applies = has_kinds,
  },
}
