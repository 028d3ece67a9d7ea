-- Pre-shifted banks for bitmap screens.
local colour = require("phaseshift.colour")
local cpus = require("phaseshift.cpu")
local diagnostic = require("phaseshift.diagnostic")

local bitmap = {}

---@class phaseshift.BitmapBank: phaseshift.Bank
---@field pens phaseshift.core.Pens
---@field plan phaseshift.core.Bank
---@field measure phaseshift.core.Measure
---@field sharing? phaseshift.Sharing

---The sprites of a folder are mostly of one size, so the last plan is kept.
---@param job phaseshift.Job
---@param width integer
---@param height integer
---@param frame_count integer
---@return phaseshift.core.Bank
---@return phaseshift.core.Measure
function bitmap.plan(job, width, height, frame_count)
  local last = job.cache.plan
  if not (last and last.width == width and last.height == height and last.frame_count == frame_count) then
    local plan = diagnostic.check(job.machine.packer:plan(width, height, frame_count, job.phases))
    last =
      { width = width, height = height, frame_count = frame_count, plan = plan, measure = plan:measure() }
    job.cache.plan = last
  end
  return last.plan, last.measure
end

---Whether a phase is a mask followed by an image, each with a label and a pointer.
---@param layout phaseshift.Layout
---@return boolean
local function in_two_parts(layout)
  return layout.mask ~= "none" and layout.mask_nesting == "block"
end

---@param bank phaseshift.BitmapBank
---@param sprite phaseshift.Sprite
function bitmap.build(bank, sprite)
  local job = bank.job
  bank.plan, bank.measure = bitmap.plan(job, bank.width, bank.height, bank.frame_count)
  bank.pens = sprite.pens or colour.pens(sprite, job)
  bank.data = diagnostic.check(bank.plan:pack(bank.pens))
  local frames, data_size = bank.frame_count, #bank.data
  if job.options.share then
    bank.sharing = require("phaseshift.banks.sharing").find(bank)
    frames, data_size = bank.sharing.frame_count, bank.sharing.phase_count * bank.measure.phase_size
  end
  local pointers = frames * job.phases * (in_two_parts(job.machine.layout) and 2 or 1)
    + (bank.frame_count > 1 and bank.frame_count or 0)
  bank.size = data_size + pointers * cpus.of(job.machine.cpu).pointer_size
end

---@param bank phaseshift.BitmapBank
---@param phase integer counted through the whole bank, from 0
---@return string
local function phase_label(bank, phase)
  local measure = bank.measure
  local frame = bank:frame_label(math.floor(phase / measure.phases))
  return ("%s_phase_%d"):format(frame, phase % measure.phases * measure.phase_step)
end

---Writes a label for a phase, and for each that shares its bytes.
---@param bank phaseshift.BitmapBank
---@param out phaseshift.Listing
---@param phase integer
---@param name string
---@param ending string
local function label_phase(bank, out, phase, name, ending)
  out:label(name .. ending)
  for index = 2, bank.sharing and #bank.sharing.phases[phase] or 1 do
    out:label(phase_label(bank, bank.sharing.phases[phase][index]) .. ending)
  end
end

---@param bank phaseshift.BitmapBank
---@param out phaseshift.Listing
---@param frames integer[] a frame, and those that share its phase table
local function emit_frame(bank, out, frames)
  local measure, sharing = bank.measure, bank.sharing
  local two_parts = in_two_parts(bank.job.machine.layout)
  local mask_size = two_parts and measure.image_offset or 0
  local first, names = frames[1] * measure.phases, {}
  for _, frame in ipairs(frames) do
    out:label(bank:frame_label(frame) .. "_assets_begin")
    out:label(bank:frame_label(frame) .. "_phase_table")
  end
  for index = 1, measure.phases do
    local name = phase_label(bank, first + index - 1)
    names[index] = name
    out:pointers(two_parts and ("%s_mask,%s_image"):format(name, name) or name)
  end
  for index, name in ipairs(names) do
    local phase = first + index - 1
    if not sharing or sharing.phases[phase] then
      local offset = phase * measure.phase_size
      if two_parts then
        label_phase(bank, out, phase, name, "_mask")
        out:bytes(bank.data, offset, mask_size)
      end
      label_phase(bank, out, phase, name, two_parts and "_image" or "")
      out:bytes(bank.data, offset + mask_size, measure.phase_size - mask_size)
    end
  end
  for _, frame in ipairs(frames) do
    out:label(bank:frame_label(frame) .. "_assets_end")
  end
end

---Frames that share nothing differ only in their labels and bytes.
---@param bank phaseshift.BitmapBank
---@param out phaseshift.Listing
---@param frame integer
local function emit_unshared(bank, out, frame)
  local stencil, last = require("phaseshift.assembly.stencil"), bank.job.cache.stencil
  if not (last and last.dialect == out.dialect and last.measure == bank.measure) then
    last = { dialect = out.dialect, measure = bank.measure }
    last.stencil = stencil.cut(out.dialect, function(recorder, label)
      emit_frame(setmetatable({ label = label, frame_count = 1 }, { __index = bank }), recorder, { 0 })
    end)
    bank.job.cache.stencil = last
  end
  stencil.fill(last.stencil, out, bank:frame_label(frame), bank.data, frame * bank.measure.frame_size)
end

---@param bank phaseshift.BitmapBank
---@param out phaseshift.Listing
---@param frame integer
local function emit_any(bank, out, frame)
  local frames = not bank.sharing and { frame } or bank.sharing.frames[frame]
  if not bank.sharing and require("phaseshift.assembly.stencil").suits(out) then
    emit_unshared(bank, out, frame)
  elseif frames then
    emit_frame(bank, out, frames)
  end
end

---@param bank phaseshift.BitmapBank
---@param out phaseshift.Listing
function bitmap.emit(bank, out)
  cpus.align(out, bank.job.machine.cpu)
  if bank.frame_count == 1 then
    return emit_any(bank, out, 0)
  end
  out:label(bank.label .. "_assets_begin")
  out:label(bank.label .. "_frames")
  for frame = 0, bank.frame_count - 1 do
    out:pointers(bank:frame_label(frame) .. "_phase_table")
  end
  for frame = 0, bank.frame_count - 1 do
    emit_any(bank, out, frame)
  end
  out:label(bank.label .. "_assets_end")
end

return bitmap
