-- Output as assembly source.
local ascii = require("phaseshift.ascii")
local diagnostic = require("phaseshift.diagnostic")
local dialects = require("phaseshift.dialects")
local listing = require("phaseshift.assembly.listing")
local tables = require("phaseshift.tables")

---@class phaseshift.AssemblyFormat: phaseshift.Format
local asm = { extension = "asm" }

---@param job phaseshift.Job
---@return string
function asm.heading(job)
  return ("Made by phaseshift for %s. Edits are lost when it is made again."):format(job.machine.description)
end

---The job's assembler, which must suit its --section.
---@param job phaseshift.Job
---@return phaseshift.Dialect
function asm.dialect(job)
  local dialect, section = dialects.find(job.machine.cpu, job.options.assembler), job.options.section
  if section and not dialect.open then
    diagnostic.usage(("--section has no meaning for %s, which has no linker"):format(dialect.name))
  elseif section and dialect.sections and not tables.find(dialect.sections, section) then
    require("phaseshift.suggest").unknown("--section for " .. dialect.name, section, dialect.sections)
  end
  return dialect
end

---A listing for the job's assembler, with a heading.
---@param job phaseshift.Job
---@return phaseshift.Listing
function asm.listing(job)
  local cache = job.cache
  if not cache.dialect then
    cache.dialect = asm.dialect(job)
    cache.listing = {
      heading = asm.heading(job),
      section = job.options.section,
      defines = job.options.define,
      in_zero_page = job.draw and require("phaseshift.formats.zero_page")(job),
    }
  end
  return listing.new(cache.dialect, cache.listing)
end

---The shared code of the job's renderers.
---@param job phaseshift.Job
---@return phaseshift.Listing
function asm.runtime(job)
  local out = asm.listing(job)
  require("phaseshift.renderer").runtime(out, job)
  local defined, fixed = tables.keys(job.options.define or {}), {}
  for index = #defined + 1, #out.labels do
    fixed[out.labels[index]] = true
  end
  for _, name in ipairs(defined) do
    if fixed[name] or not out.used[name] then
      diagnostic.usage(
        ("--define names %s, which this runtime does not take"):format(name),
        "the machine's page lists what a program may place, such as ps_ram"
      )
    end
  end
  return out
end

---Refuses labels that an earlier item of the batch has, or that the assembler would not keep apart.
---@param job phaseshift.Job
---@param item phaseshift.Item
---@param labels string[]
---@param first integer the first that is the item's
---@param dialect { name: string, folds_case: boolean?, local_mark: string? }
function asm.claim(job, item, labels, first, dialect)
  local owners, owner, folds = job.shared.labels or {}, item.file or item.label, dialect.folds_case
  job.shared.labels = owners
  if dialect.local_mark and (item.label or ""):sub(1, 1) == dialect.local_mark then
    diagnostic.raise {
      file = item.file,
      code = "label-local",
      message = ("%s would take %s for a local label"):format(dialect.name, item.label),
      help = "rename the file, or add --prefix",
    }
  end
  for index = first, #labels do
    local name = folds and ascii.lower(labels[index]) or labels[index]
    if owners[name] then
      diagnostic.raise {
        file = item.file,
        code = "label-clash",
        message = ("the label %s would also be defined by %s"):format(labels[index], owners[name]),
        notes = folds and { dialect.name .. " does not tell upper from lower case" } or nil,
        help = "rename one of them",
      }
    end
    owners[name] = owner
  end
end

---@param out phaseshift.Listing
---@param job phaseshift.Job
---@param item phaseshift.Item
function asm.add(out, job, item)
  local first = #out.labels + 1
  out:raw("")
  item:emit(out)
  asm.claim(job, item, out.labels, first, out.dialect)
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
