-- One file that holds every sprite. It is saved only if all of them are sound.

---@param job phaseshift.Job
---@param format phaseshift.Format
---@param saved phaseshift.Outputs
---@return phaseshift.Destination
return function(job, format, saved)
  local file = job.options.output
  local document = format.open(job, file)
  return {
    add = function(item)
      return document:add(item), file
    end,
    close = function()
      if not job:failed() then
        saved:put_all(document:close())
      end
    end,
  }
end
