-- What every kind of bank shares: one sprite's data for one machine, with its draw entries.
local options = require("phaseshift.options")

local bank = {}

---Anything that a batch outputs: a bank, or something that its sprites share, such as a palette.
---@class phaseshift.Item
---@field label string? begins each of its labels
---@field file string? its art
---@field size integer bytes as assembled, pointer tables and draw entries included
---@field beside? { part: string, data: string }[] further data, which --format bin puts in files of their own
---@field bytes fun(self): string what --format bin holds
---@field emit fun(self, out: phaseshift.Listing) writes it as assembly

---A module of phaseshift.banks, which a machine names as its `kind`.
---@class phaseshift.BankKind
---@field build fun(bank: phaseshift.Bank, sprite: phaseshift.Sprite) sets `data`, `size` and its own fields
---@field emit fun(bank: phaseshift.Bank, out: phaseshift.Listing) writes the data
---@field survey? fun(job: phaseshift.Job): phaseshift.Survey?

---@class phaseshift.Bank: phaseshift.Item
---@field label string
---@field job phaseshift.Job
---@field width integer
---@field height integer
---@field frame_count integer
---@field data string
---@field draw string? its --draw kind
---@field undrawn phaseshift.Bank? what it was before it had one
---@field costs phaseshift.Cost[]? where a budget or --costs has found them
---@field per_frame number?
---@field animation phaseshift.Animation? its offsets, durations and tags as tables, which `size` counts
---@field durations integer[]?
---@field tags phaseshift.BankTag[]?
---@field remark string? a few words for its line of the summary
---@field extras phaseshift.Item[]? what it would share in a batch, if it was made alone
---@field [string] any what its kind and its renderer add
local Bank = {}
Bank.__index = Bank

---@param job phaseshift.Job
---@return phaseshift.BankKind
function bank.kind(job)
  job.cache.kind = job.cache.kind
    or require("phaseshift.banks." .. (job.options.preset and "preset" or job.machine.kind))
  return job.cache.kind
end

---@param sprite phaseshift.Sprite|table
---@param label string
---@param job phaseshift.Job
---@param kind? string|false its --draw kind: the job's unless given, and none if false
---@return phaseshift.Bank
function bank.build(sprite, label, job, kind)
  local self = setmetatable({
    label = label,
    file = sprite.file,
    job = job,
    width = sprite.width,
    height = sprite.height,
    frame_count = sprite.frame_count,
    offsets = sprite.offsets,
  }, Bank)
  bank.kind(job).build(self, sprite)
  if sprite.offsets or sprite.durations or sprite.tags or sprite.mirrors then
    self.animation = require("phaseshift.animation").plan(self, sprite)
    self.size = self.size + self.animation.size
  end
  if kind == nil then
    kind = job.draw
  end
  return kind and require("phaseshift.renderer").drawn(self, kind, job) or self
end

---The data with no pointers, as --format bin holds it.
---@return string
function Bank:bytes()
  return self.data
end

---What the labels of one frame begin with.
---@param frame integer from 0
---@return string
function Bank:frame_label(frame)
  return self.frame_count == 1 and self.label or ("%s_%d"):format(self.label, frame)
end

---Refuses a bank whose frames an 8-bit register cannot number.
function Bank:check_frames_fit_a_byte()
  if self.frame_count > 256 then
    require("phaseshift.diagnostic").raise {
      file = self.file,
      code = "frame-count",
      message = ("it has %d frames, but NAME_draw takes at most 256"):format(self.frame_count),
      help = "take it in parts with --frames, such as --frames 0-255",
    }
  end
end

---What a renderer adds to X and Y before it draws a frame: trimmed borders, less the pivot.
---@param frame integer from 0
---@return integer x
---@return integer y
function Bank:offset(frame)
  local offset = self.offsets and self.offsets[frame + 1]
  return offset and offset.x or 0, offset and offset.y or 0
end

---@return boolean
function Bank:has_offsets()
  for _, offset in ipairs(self.offsets or {}) do
    if offset.x ~= 0 or offset.y ~= 0 then
      return true
    end
  end
  return false
end

---The positions at which all of it is in the window, if there are any.
---@param width? integer to use in place of its own
---@return phaseshift.Rectangle?
function Bank:whole_positions(width)
  local window = self.job.window
  local across, down = window.width - (width or self.width) + 1, window.height - self.height + 1
  return across > 0 and down > 0 and { x = window.x, y = window.y, width = across, height = down } or nil
end

---@param out phaseshift.Listing
function Bank:emit_measures(out)
  out:equate(self.label .. "_width", self.width)
  out:equate(self.label .. "_height", self.height)
  out:equate(self.label .. "_frame_count", self.frame_count)
end

---@param out phaseshift.Listing
function Bank:emit(out)
  self:emit_measures(out)
  bank.kind(self.job).emit(self, out)
  if self.animation then
    require("phaseshift.animation").emit(self.animation, out)
  end
  if self.draw then
    require("phaseshift.renderer").emit(self, out)
  end
end

---The bank as source text.
---@param given? { assembler: string|table? }
---@return string
function Bank:assembly(given)
  local job = self.job:with(options.read(given or {}, "assembly"))
  job.shared = setmetatable({ labels = {} }, { __index = job.shared })
  local document = require("phaseshift.formats.asm").open(job, "")
  document:add(self)
  for _, extra in ipairs(self.extras or {}) do
    document:add(extra)
  end
  return document:close()[1].data
end

return bank
