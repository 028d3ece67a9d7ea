-- A folder that mirrors the source folder, with a file for each sprite.
local lfs = require("lfs")
local path = require("phaseshift.path")

---@param job phaseshift.Job
---@param format phaseshift.Format
---@param saved phaseshift.Outputs
---@return phaseshift.Destination
return function(job, format, saved)
  local folder, ending = path.join(job.options.output, ""), "." .. format.extension
  local kept = false
  return {
    add = function(item, name)
      local file = folder .. name .. ending
      local document = format.open(job, file)
      local size = document:add(item)
      -- Without the file that failed, the palette or the tile numbers may differ from those of its earlier output.
      if job.shared.surveyed and job:failed() and lfs.attributes(file, "mode") then
        kept = true
      else
        saved:put_all(document:close(), item.file)
      end
      return size, file
    end,
    close = function()
      if kept then
        job:warn {
          severity = "note",
          code = "outputs-kept",
          message = "earlier outputs were left as they are, since they depend on every file of the batch",
        }
      end
    end,
  }
end
