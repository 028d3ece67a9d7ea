-- --bank-size: sprites shared out among memory banks, with no frame across a boundary, and an index of them.
local asm = require("phaseshift.formats.asm")
local bank = require("phaseshift.bank")
local cpus = require("phaseshift.cpu")
local diagnostic = require("phaseshift.diagnostic")
local path = require("phaseshift.path")

local MOST_BANKS = 256

---@class phaseshift.MemoryBank
---@field number integer from 0
---@field used integer
---@field frames integer
---@field pieces phaseshift.Bank[]

---@class phaseshift.Placed
---@field bank phaseshift.Bank
---@field split boolean each frame is a piece of its own
---@field [integer] { number: integer, offset: integer } for each frame

---@class phaseshift.MemoryPlan
---@field room integer
---@field pointer integer bytes of an entry in a bank's directory; 0 for plain bytes, which have none
---@field banks phaseshift.MemoryBank[]

---@param plan phaseshift.MemoryPlan
---@param piece phaseshift.Bank
---@return integer
local function size_of(plan, piece)
  return plan.pointer == 0 and #piece:bytes() or piece.size + plan.pointer * piece.frame_count
end

---@param plan phaseshift.MemoryPlan
---@param piece phaseshift.Bank
---@return phaseshift.MemoryBank first that has room
local function find_room(plan, piece)
  local size = size_of(plan, piece)
  if size > plan.room then
    diagnostic.raise {
      code = "bank-size",
      message = ("%s takes %s, but a bank holds %s"):format(
        piece.label,
        diagnostic.count(size, "byte"),
        diagnostic.count(plan.room, "byte")
      ),
      help = "store fewer --phases, choose a smaller --draw kind, or cut it into smaller frames",
    }
  end
  for _, memory in ipairs(plan.banks) do
    if memory.used + size <= plan.room then
      return memory
    end
  end
  if #plan.banks == MOST_BANKS then
    diagnostic.raise {
      code = "bank-limit",
      message = ("the output is past the limit of %d banks"):format(MOST_BANKS),
    }
  end
  table.insert(plan.banks, { number = #plan.banks, used = 0, frames = 0, pieces = {} })
  return plan.banks[#plan.banks]
end

---One frame as a sprite of its own, under the label that it has anyway.
---@param whole phaseshift.Bank
---@param frame integer
---@param job phaseshift.Job
---@return phaseshift.Bank
local function frame_alone(whole, frame, job)
  local sprite = {
    file = whole.file,
    width = whole.width,
    height = whole.height,
    frame_count = 1,
    offsets = whole.offsets and { whole.offsets[frame + 1] },
    pens = whole.pens:frame(frame),
  }
  return bank.build(sprite, whole:frame_label(frame), job)
end

---A sprite stays whole if it fits in a bank. Plain bytes go frame by frame, since nothing in them joins the frames.
---@param plan phaseshift.MemoryPlan
---@param whole phaseshift.Bank
---@return phaseshift.Placed
---@return integer size
local function place(plan, whole)
  local divisible = whole.frame_count > 1 and whole.job.machine.kind == "bitmap"
  local placed =
    { bank = whole, split = divisible and (plan.pointer == 0 or size_of(plan, whole) > plan.room) }
  local job, total = placed.split and whole.job:with { draw = whole.draw and { whole.draw } }, 0
  for frame = 0, job and whole.frame_count - 1 or 0 do
    local piece = job and frame_alone(whole, frame, job) or whole
    local memory, size = find_room(plan, piece), size_of(plan, piece)
    for slot = memory.frames, memory.frames + piece.frame_count - 1 do
      placed[#placed + 1] =
        { number = memory.number, offset = plan.pointer == 0 and memory.used or slot * plan.pointer }
    end
    table.insert(memory.pieces, piece)
    memory.used, memory.frames, total = memory.used + size, memory.frames + piece.frame_count, total + size
  end
  return placed, total
end

---The pointers at the start of a bank of assembly: to each frame's draw entry, or else to its data.
---@param memory phaseshift.MemoryBank
---@return table item
local function directory(memory)
  local function emit(_, out)
    for _, piece in ipairs(memory.pieces) do
      local ending = piece.draw and "_draw"
        or piece.job.machine.kind == "sprites" and "_pieces"
        or "_phase_table"
      for frame = 0, piece.frame_count - 1 do
        out:pointers(piece:frame_label(frame) .. ending)
      end
    end
  end
  return { emit = emit }
end

---@param placed phaseshift.Placed
---@param plain boolean
---@return table item
local function index_of(placed, plain)
  local whole = placed.bank
  local function emit(_, out)
    if placed.split or plain then
      whole:emit_measures(out)
      if whole.animation then
        require("phaseshift.animation").emit(whole.animation, out)
      end
    end
    if not placed.split then
      out:equate(whole.label .. "_bank", placed[1].number)
    end
    cpus.align(out, whole.job.machine.cpu)
    for _, list in ipairs { { "_bank_offsets", "word", "offset" }, { "_banks", "byte", "number" } } do
      out:label(whole.label .. list[1])
      for _, frame in ipairs(placed) do
        out:values(list[2], ("%d"):format(frame[list[3]]))
      end
    end
  end
  return { label = whole.label, file = whole.file, emit = emit }
end

---@param job phaseshift.Job
---@param format phaseshift.Format
---@param saved phaseshift.Outputs
---@param is_folder boolean
---@return phaseshift.Destination
return function(job, format, saved, is_folder)
  local plain, output = format.extension == "bin", job.options.output
  local plan = {
    room = job.options.bank_size,
    pointer = plain and 0 or cpus.of(job.machine.cpu).pointer_size,
    banks = {},
  }
  local stem = is_folder and path.join(output, "") or path.stem(output) .. "."
  local ending = "." .. (is_folder and format.extension or select(2, path.stem(output)))
  local index_file = (is_folder or plain) and stem .. "index.asm" or output
  local index = asm.open(job, index_file)

  local function add(item)
    if item.part then
      return index:add(item), index_file
    end
    local placed, size = place(plan, item)
    index:add(index_of(placed, plain))
    return size, ("%sbank%d%s"):format(stem, placed[1].number, ending)
  end

  local function close()
    if job:failed() then
      return
    end
    local documents = { index }
    for _, memory in ipairs(plan.banks) do
      local document = format.open(job, ("%sbank%d%s"):format(stem, memory.number, ending))
      if not plain then
        document:add(directory(memory))
      end
      for _, piece in ipairs(memory.pieces) do
        document:add(piece)
      end
      documents[#documents + 1] = document
    end
    for _, document in ipairs(documents) do
      saved:put_all(document:close())
    end
  end
  return { add = add, close = close }
end
