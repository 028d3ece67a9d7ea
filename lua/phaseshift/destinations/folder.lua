-- A folder that mirrors the source folder, with a file for each sprite.
local path = require("phaseshift.path")

---@param job phaseshift.Job
---@param format phaseshift.Format
---@param saved phaseshift.Outputs
---@return phaseshift.Destination
return function(job, format, saved)
  local folder, ending = path.join(job.options.output, ""), "." .. format.extension
  return {
    add = function(item, name)
      local file = folder .. name .. ending
      local document = format.open(job, file)
      local size = document:add(item)
      saved:put_all(document:close(), item.file)
      return size, file
    end,
    close = function() end,
  }
end
