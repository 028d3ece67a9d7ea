-- A progress bar on standard error, which appears only once the work has proved long.
local progress = {}

local DELAY, INTERVAL, WIDTH = 0.3, 0.1, 30

---@param stream file*
---@param clock fun(): number seconds
---@return fun(done: integer, total: integer) update
---@return fun() clear
function progress.bar(stream, clock)
  local due, shown = clock() + DELAY, false
  local function update(done, total)
    local now = clock()
    if now >= due then
      local filled = math.floor(WIDTH * done / total)
      due, shown = now + INTERVAL, true
      stream:write(
        ("\r[%s%s] %3d%%"):format(
          ("#"):rep(filled),
          ("."):rep(WIDTH - filled),
          math.floor(100 * done / total)
        )
      )
    end
  end
  local function clear()
    if shown then
      stream:write("\r", (" "):rep(WIDTH + 7), "\r")
    end
  end
  return update, clear
end

return progress
