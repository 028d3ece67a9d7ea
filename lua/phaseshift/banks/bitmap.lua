-- Pre-shifted banks for bitmap screens.
local colour = require("phaseshift.colour")
local diagnostic = require("phaseshift.diagnostic")

local bitmap = {}

---@class phaseshift.BitmapBank: phaseshift.Bank
---@field pens phaseshift.core.Pens
---@field plan phaseshift.core.Bank
---@field measure phaseshift.core.Measure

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
  bank.pens = colour.pens(sprite, job)
  bank.data = diagnostic.check(bank.plan:pack(bank.pens))
  local pointers = job.phases * (in_two_parts(job.machine.layout) and 2 or 1)
    + (bank.frame_count > 1 and 1 or 0)
  bank.size = #bank.data + bank.frame_count * pointers * (job.machine.cpu == "m68000" and 4 or 2)
end

---@param bank phaseshift.BitmapBank
---@param out phaseshift.Listing
---@param frame integer
local function emit_frame(bank, out, frame)
  local measure, label = bank.measure, bank:frame_label(frame)
  local two_parts = in_two_parts(bank.job.machine.layout)
  local names = {}
  out:label(label .. "_assets_begin")
  out:label(label .. "_phase_table")
  for phase = 1, measure.phases do
    local name = ("%s_phase_%d"):format(label, (phase - 1) * measure.phase_step)
    names[phase] = name
    out:pointers(two_parts and ("%s_mask,%s_image"):format(name, name) or name)
  end
  for phase, name in ipairs(names) do
    local offset = frame * measure.frame_size + (phase - 1) * measure.phase_size
    local mask_size = two_parts and measure.image_offset or 0
    if two_parts then
      out:label(name .. "_mask")
      out:bytes(bank.data, offset, mask_size)
    end
    out:label(two_parts and name .. "_image" or name)
    out:bytes(bank.data, offset + mask_size, measure.phase_size - mask_size)
  end
  out:label(label .. "_assets_end")
end

---@param bank phaseshift.BitmapBank
---@param out phaseshift.Listing
function bitmap.emit(bank, out)
  if bank.job.machine.cpu == "m68000" then
    out:align(2)
  end
  if bank.frame_count == 1 then
    return emit_frame(bank, out, 0)
  end
  out:label(bank.label .. "_assets_begin")
  out:label(bank.label .. "_frames")
  for frame = 0, bank.frame_count - 1 do
    out:pointers(bank:frame_label(frame) .. "_phase_table")
  end
  for frame = 0, bank.frame_count - 1 do
    emit_frame(bank, out, frame)
  end
  out:label(bank.label .. "_assets_end")
end

return bitmap
