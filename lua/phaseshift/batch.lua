-- The way from many art files to their banks. Surveys see every sprite first; then each bank is built and handed
-- on. A file that fails is reported and dropped, and the others go on.
local art = require("phaseshift.art")
local bank = require("phaseshift.bank")
local colour = require("phaseshift.colour")
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local key = require("phaseshift.art.key")
local label = require("phaseshift.label")

local batch = {}

---Something that the sprites of a batch share. Its label is given by the batch.
---@class phaseshift.Extra: phaseshift.Item
---@field part string such as "palette": the end of its label, and the name of its file

---A decision that needs the whole batch, such as its palette. Findings go to `job.shared`.
---@class phaseshift.Survey
---@field add fun(self, sprite: phaseshift.Sprite, entry: phaseshift.Entry) may raise, which drops the file
---@field finish fun(self): phaseshift.Extra[]? may raise, which ends the batch

---Past this many pixels, sprites are read again for each pass, so that memory does not grow with the folder.
local KEPT_PIXELS = 2 * 1024 * 1024
local SPRITE_OVERHEAD = 512
---Fewer files than this do not repay a thread.
local READ_AHEAD_FROM = 32

---@class phaseshift.Batch
---@field job phaseshift.Job
---@field entries phaseshift.Entry[]
---@field extras phaseshift.Extra[] known once `run` has begun to hand on banks
---@field stem string? what the labels of its extras begin with
---@field package kept integer
---@field package steps integer
---@field package done integer
local Batch = {}
Batch.__index = Batch

---An item's bytes as they will be output. A format may replace this.
---@param item phaseshift.Item
---@return integer
function Batch.size_of(item)
  return item.size
end

---@param name string
---@param job phaseshift.Job
---@return string name which does not begin as a gallery's own labels do
local function clear_of_program(name, job)
  local clashes = job.call == "gallery" and require("phaseshift.ascii").lower(name .. "_"):find("^gallery_")
  return clashes and "sprite_" .. name or name
end

---@param job phaseshift.Job
---@param entries? phaseshift.Entry[] by default those that the job's sources hold
---@return phaseshift.Batch
function batch.open(job, entries)
  entries = entries or colour.without_palette(require("phaseshift.walk").sources(job), job)
  if job.options.rules then
    require("phaseshift.rules").apply(entries, job)
  end
  local noted = {}
  local alone = #entries == 1 and entries[1].named and #(job.options.source or {}) <= 1
  for _, entry in ipairs(entries) do
    local prefix = entry.job.options.prefix
    local palette = entry.job.options.palette
    if palette and palette.file and not noted[palette] then
      noted[palette] = true
      job:note_input(palette.file, true)
    end
    entry.label = clear_of_program(alone and prefix or label.of(entry.name, prefix), job)
  end
  local stem = alone and entries[1].label or job.options.prefix and clear_of_program(job.options.prefix, job)
  return setmetatable({ job = job, entries = entries, stem = stem, extras = {}, kept = 0, done = 0 }, Batch)
end

---@param self phaseshift.Batch
---@param entry phaseshift.Entry
---@param action fun(sprite: phaseshift.Sprite, entry: phaseshift.Entry)
---@param keep boolean
---@return boolean? is_art
local function step(self, entry, action, keep)
  local sprite = entry.sprite
  if not sprite then
    sprite = art.read(entry, entry.job.options)
    if not sprite then
      return nil
    end
    for _, input in ipairs(rawget(sprite, "inputs") or {}) do
      if input ~= entry.file then
        entry.job:note_input(input, true)
      end
    end
    key.require_clear(sprite, entry.job)
    self.kept = self.kept + sprite.width * sprite.height * sprite.frame_count + SPRITE_OVERHEAD
  end
  if entry.job.options.mirror or entry.job.options.trim then
    sprite = require("phaseshift.reshape").apply(sprite, entry.job)
  end
  entry.sprite = keep and (entry.sprite or self.kept <= KEPT_PIXELS or #self.entries == 1) and sprite or nil
  action(sprite, entry)
  return true
end

---@param entries phaseshift.Entry[]
---@return phaseshift.core.ReadAhead?
local function read_ahead(entries)
  local files, count = {}, 0
  for position, entry in ipairs(entries) do
    files[position] = entry.extension == "png" and not entry.sprite and not entry.dropped and entry.file
    count = count + (files[position] and 1 or 0)
  end
  return count >= READ_AHEAD_FROM and core.read_ahead(files) or nil
end

---@param action fun(sprite: phaseshift.Sprite, entry: phaseshift.Entry)
---@param keep boolean whether another pass follows
---@return integer count of the sprites that came through
function Batch:pass(action, keep)
  local job, count = self.job, 0
  local progress, ahead = job.options.progress, read_ahead(self.entries)
  for position, entry in ipairs(self.entries) do
    if not entry.dropped then
      if ahead then
        entry.bytes, entry.image = ahead:take(position)
      end
      local passed, fault = diagnostic.catch(step, self, entry, action, keep)
      entry.bytes, entry.image = nil, nil
      if passed then
        count = count + 1
      elseif fault and fault.usage then
        diagnostic.raise(fault)
      else
        entry.dropped = true
        if fault then
          fault.file = fault.file or entry.file
          job:warn(fault)
        end
      end
    end
    self.done = self.done + 1
    if progress then
      progress(self.done, self.steps, entry.file)
    end
  end
  if ahead then
    ahead:close()
  end
  return count
end

---The surveys in the order that they run: colours, then the kind of bank, then the renderer.
---@param job phaseshift.Job
---@return phaseshift.Survey[]
local function surveys_of(job)
  local surveys = {}
  for _, stage in ipairs {
    colour,
    bank.kind(job),
    job.draw and require("phaseshift.renderer").of(job, job.draw),
  } do
    surveys[#surveys + 1] = stage.survey and stage.survey(job)
  end
  return surveys
end

---@param self phaseshift.Batch
---@return boolean
local function is_priced(self)
  local job, options = self.job, self.job.options
  ---@type any
  local priced = options.budget or options.cycle_budget or options.costs or options.report and job.draw
  for _, entry in ipairs(self.entries) do
    priced = priced or entry.job.auto or entry.job.options.per_frame
  end
  return priced and true or false
end

---@param count integer
---@return boolean any
function Batch:found_art(count)
  if count == 0 and not self.job:failed() then
    diagnostic.raise { file = self.job.options.source[1], code = "no-art", message = "there is no art here" }
  end
  return count > 0
end

---@param receive fun(bank: phaseshift.Bank, entry: phaseshift.Entry) may raise, which drops the file
function Batch:run(receive)
  local surveys = surveys_of(self.job)
  surveys[#surveys + 1] = is_priced(self) and require("phaseshift.budget").survey(self) or nil
  self.job.shared.surveyed = surveys[1] ~= nil
  self.steps = #self.entries * (#surveys + 1)
  for _, survey in ipairs(surveys) do
    local function add(sprite, entry)
      survey:add(sprite, entry)
    end
    if not self:found_art(self:pass(add, true)) then
      return
    end
    for _, extra in ipairs(survey:finish() or {}) do
      extra.label = self.stem and self.stem .. "_" .. extra.part or extra.part
      table.insert(self.extras, extra)
    end
  end
  self:found_art(self:pass(function(sprite, entry)
    local pricing = entry.pricing
    local built = bank.build(sprite, entry.label, entry.job, pricing and pricing.kind)
    if pricing then
      built.costs, built.per_frame = pricing.costs, pricing.per_frame
    end
    receive(built, entry)
  end, false))
end

---Builds every bank for one output, and adds each to the report, with the extras.
---@param result phaseshift.Report
---@return phaseshift.Bank[]
function Batch:collect(result)
  local banks = {}
  self:run(function(built)
    banks[#banks + 1] = built
    require("phaseshift.report").add(result, built, built.size, self.job.options.output)
  end)
  for _, extra in ipairs(self.extras) do
    result.size = result.size + extra.size
  end
  return banks
end

return batch
