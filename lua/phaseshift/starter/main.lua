-- A starter's main program: the machine's playable gallery, with includes in place of the runtime and the sprites.
local Show = require("phaseshift.gallery.show")
local asm = require("phaseshift.formats.asm")
local batch = require("phaseshift.batch")
local builders = require("phaseshift.gallery.builders")
local common = require("phaseshift.dialects.common")
local diagnostic = require("phaseshift.diagnostic")
local listing = require("phaseshift.assembly.listing")
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

local main = { ART = "common/starter/hero.gif" }

---@param name string text with a gallery's labels
---@return string text with a starter's
function main.renamed(name)
  return (name:gsub("%f[%w_]gallery_", "game_"))
end

---@param show phaseshift.Show
local function add_hero(show)
  local image = require("phaseshift.art.picture").decode(resources.read(main.ART), {})
  local sprite = require("phaseshift.sprite").new(image)
  local entry = { relative = "hero", name = "hero", job = show.job, sprite = sprite }
  local work = batch.open(show.job, { entry })
  work:run(function(bank)
    show.banks[1], show.size = bank, bank.size
  end)
  show.extras = work.extras
  for _, extra in ipairs(work.extras) do
    show.palette_label = extra.part == "palette" and extra.label or show.palette_label
  end
  -- The art will change, so the scenery may borrow no pen.
  for _, pen in ipairs(show.job.shared.palette) do
    pen.drawn = true
  end
end

---@param job phaseshift.Job
---@return table options that describe the machine and screen for which the main program is written
function main.settings(job)
  local settings = tables.merge({ target = job.options.target }, job.machine.starter or {})
  settings.mode = job.options.mode or settings.mode or job.machine.mode
  return settings
end

---Writes the main program for a job's machine.
---@param job phaseshift.Job
---@return phaseshift.Listing out
---@return phaseshift.Show show which can put a program of the same layout in a container
function main.write(job)
  local options = tables.merge(main.settings(job), { play = true })
  options.assembler = job.options.assembler
  local show = Show.new(require("phaseshift.job").new(options, "gallery"), "program")
  show.is_starter = true
  add_hero(show)

  local dialect = asm.dialect(show.job)
  local include = builders[job.machine.cpu][dialect.name].include
    or diagnostic.usage(
      ("%s cannot run %s"):format(job.call, dialect.name),
      "choose another --assembler; or build a .bin yourself, and pack that"
    )
  local out = listing.new(common.derive(dialect, { export = false, import = false }), {
    heading = ("The main program, for %s. It is yours to edit."):format(show.job.machine.description),
    after_org = "gallery_origin: ; tells `phaseshift pack` where the program lies",
  })
  show.includes = { [out] = "    " .. include:format("build/%s.asm") }
  show.gallery.write(out, show)
  return out, show
end

return main
