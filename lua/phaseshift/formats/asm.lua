-- Output as assembly source.
local diagnostic = require("phaseshift.diagnostic")
local dialects = require("phaseshift.dialects")
local listing = require("phaseshift.listing")

---@class phaseshift.AssemblyFormat: phaseshift.Format
local asm = { extension = "asm" }

---A listing for the job's assembler, with a heading.
---@param job phaseshift.Job
---@return phaseshift.Listing
function asm.listing(job)
  job.cache.dialect = job.cache.dialect or dialects.find(job.machine.cpu, job.options.assembler)
  local out = listing.new(job.cache.dialect)
  out:comment(
    ("Made by phaseshift for %s. Edits are lost when it is made again."):format(job.machine.description)
  )
  return out
end

---Writes an item, and refuses it if an earlier one of the batch defines any of its labels.
---@param out phaseshift.Listing
---@param job phaseshift.Job
---@param item phaseshift.Item
function asm.add(out, job, item)
  local owners, labels = job.shared.labels or {}, out.labels
  job.shared.labels = owners
  local first, owner = #labels + 1, item.file or item.label
  out:raw("")
  item:emit(out)
  for index = first, #labels do
    local name = labels[index]
    if owners[name] then
      diagnostic.raise {
        file = item.file,
        code = "label-clash",
        message = ("the label %s would also be defined by %s"):format(name, owners[name]),
        help = "rename one of them",
      }
    end
    owners[name] = owner
  end
end

function asm.open(job, file)
  local out = asm.listing(job)
  return {
    add = function(_, item)
      asm.add(out, job, item)
      return item.size
    end,
    close = function()
      return { { path = file, data = out:text() } }
    end,
  }
end

return asm
