-- The compiled kinds of every machine. A machine supplies a dispatcher; docs/compiler.md says how.
local code = require("phaseshift.assembly.code")
local diagnostic = require("phaseshift.diagnostic")
local kinds = require("phaseshift.compile.kinds")
local resources = require("phaseshift.resources")

local compile = {}

local MOST_OUTPUT = 1024 * 1024 * 1024
local MOST_CODE_PER_BYTE = 16

---@class phaseshift.Dispatcher
---@field clipped string the module of the table renderer, which must honour `bank.entry_suffix`
---@field addressing fun(job: phaseshift.Job): phaseshift.core.Addressing
---@field runtime fun(out: phaseshift.Listing, job: phaseshift.Job) writes its tables and the routines' helpers
---@field entry fun(code: phaseshift.Code, entry: phaseshift.CompiledEntry, bank: phaseshift.Bank) adds the way to the jump table, and spends the time from there to a routine's body
---@field zero_page? table<string, boolean> the names that are there
---@field slot_rows? fun(alignments: integer): integer the Y alignments that its jump table lists, if not a whole cell's
---@field jump string the mnemonic of the table's jumps
---@field prologue? { text: string, size: integer } what begins each routine; `entry` counts its cycles
---@field unit? integer the compiler's cycles in one of the machine's unit, which all else here is in
---@field period integer the lines after which times repeat
---@field helper_cycles fun(y: integer, alignments: integer, job: phaseshift.Job): integer what a helper adds on the way into the cell at line `y`
---@field frame_cycles fun(bank: phaseshift.Bank, frame: integer, origin: integer): integer from NAME_draw to a frame's entry, with the table renderer's entries at `origin`
---@field alignments? integer for a kind of the machine's own
---@field refused? string[] options that only the table renderer obeys

---The way from a frame's NAME_draw or NAME_erase to a routine.
---@class phaseshift.CompiledEntry
---@field label string
---@field clipped string the table renderer's entry, for a sprite that is not whole
---@field slots string the label of its jump table, which follows it
---@field erase boolean
---@field alignments integer
---@field top integer empty rows, which the entry passes over once it has chosen a slot
---@field offset_x integer
---@field offset_y integer
---@field whole phaseshift.Rectangle the positions, after the offset, at which the sprite is whole
---@field code phaseshift.Code
---@field targets phaseshift.CompiledRoutine[] by `y % alignments * unit_pixels + x % unit_pixels`

---@class phaseshift.CompiledRoutine
---@field label string
---@field code phaseshift.core.Routine
---@field last_row integer
---@field offset integer from the start of the bank to the end of its prologue

---@class phaseshift.Compilation
---@field addressing phaseshift.core.Addressing
---@field whole phaseshift.Rectangle
---@field data_size integer
---@field routines phaseshift.CompiledRoutine[] each different one, once
---@field entries phaseshift.CompiledEntry[]
---@field draws phaseshift.CompiledEntry[] one for each frame

---@class phaseshift.CompiledBank: phaseshift.BitmapBank
---@field compiled phaseshift.Compilation

---@param bank phaseshift.CompiledBank
---@param dispatcher phaseshift.Dispatcher
---@param known table<string, phaseshift.CompiledRoutine>
---@param request table
---@return phaseshift.CompiledRoutine
local function routine_for(bank, dispatcher, known, request)
  local routines = bank.compiled.routines
  local routine, size, last_row = bank.plan:compile(bank.data, bank.compiled.addressing, request)
  routine = diagnostic.check(routine, size --[[@as phaseshift.core.Fault]])
  ---@cast last_row integer
  local key = routine:key() .. last_row
  if not known[key] then
    local offset = bank.size + (dispatcher.prologue and dispatcher.prologue.size or 0)
    local label = ("%s_code_%d"):format(bank.label, #routines)
    known[key] = { label = label, code = routine, last_row = last_row, offset = offset }
    routines[#routines + 1] = known[key]
    bank.size = offset + size --[[@as integer]]
  end
  return known[key]
end

---Compiles one frame's draw or erase.
---@param bank phaseshift.CompiledBank
---@param dispatcher phaseshift.Dispatcher
---@param known table<string, phaseshift.CompiledRoutine>
---@param frame integer
---@param verb "draw"|"erase"
---@return phaseshift.CompiledEntry
local function compile_entry(bank, dispatcher, known, frame, verb)
  local job, erase = bank.job, verb == "erase"
  local alignments = dispatcher.alignments or kinds.alignments[erase and job.options.erase or bank.draw]
  local unit, step = job.machine.unit_pixels, bank.measure.phase_step
  local request = {
    frame = frame,
    blend = job.blend,
    erase = erase,
    alignments = alignments,
    alignment = 0,
    phase = 0,
    top = 0,
  }
  request.top = diagnostic.check(bank.plan:find_top(bank.data, bank.compiled.addressing, request))
  local targets = {}
  for slot = 0, alignments * unit - 1 do
    request.alignment = (math.floor(slot / unit) + request.top) % alignments
    request.phase = math.floor(slot % unit / step)
    targets[slot] = slot % step == 0 and routine_for(bank, dispatcher, known, request) or targets[slot - 1]
  end
  local label, offset_x, offset_y = bank:frame_label(frame) .. "_" .. verb, bank:offset(frame)
  local entry = {
    code = code.new(job.machine, dispatcher.zero_page),
    label = label,
    clipped = label .. bank.entry_suffix[verb],
    slots = label .. "_slots",
    erase = erase,
    alignments = alignments,
    top = request.top,
    offset_x = offset_x,
    offset_y = offset_y,
    whole = bank.compiled.whole,
    targets = targets,
  }
  dispatcher.entry(entry.code, entry, bank)
  local rows = dispatcher.slot_rows and dispatcher.slot_rows(alignments)
    or alignments > 1 and bank.compiled.addressing.cell_lines
    or 1
  local slots = { entry.slots .. ":" }
  for slot = 0, rows * unit - 1 do
    slots[slot + 2] = dispatcher.jump .. " " .. targets[slot % (alignments * unit)].label
  end
  entry.code:add(table.concat(slots, "\n"))
  table.insert(bank.compiled.entries, entry)
  return entry
end

---@param bank phaseshift.CompiledBank
---@param dispatcher phaseshift.Dispatcher
local function check(bank, dispatcher)
  local options = bank.job.options
  for _, name in ipairs(dispatcher.refused or {}) do
    if options[name] then
      diagnostic.usage(("--%s cannot be used with --draw %s"):format(name, bank.draw), "use --draw table")
    end
  end
  local copies = (dispatcher.alignments or kinds.alignments[bank.draw])
    + (kinds.alignments[options.erase] or 0)
  local bytes = bank.frame_count * bank.measure.phases * bank.measure.columns * bank.height
  if bytes * copies * MOST_CODE_PER_BYTE > MOST_OUTPUT then
    diagnostic.raise {
      file = bank.file,
      code = "output-limit",
      message = ("with --draw %s its code could pass the limit of 1 GiB a sprite"):format(bank.draw),
      help = "use --draw table, or split the sprite",
    }
  end
end

---@param bank phaseshift.CompiledBank
---@param dispatcher phaseshift.Dispatcher
local function plan(bank, dispatcher)
  local job, whole = bank.job, bank:whole_positions()
  if not whole then
    bank.draw, bank.remark = "table", "larger than the window, so drawn from its table"
    return
  end
  check(bank, dispatcher)
  bank.entry_suffix = { draw = "_clipped", erase = job.options.erase and "_clipped" }
  bank.compiled = {
    addressing = dispatcher.addressing(job),
    whole = whole,
    data_size = bank.size,
    routines = {},
    entries = {},
    draws = {},
  }
  resources.module(dispatcher.clipped).plan(bank)
  local known = {}
  for frame = 0, bank.frame_count - 1 do
    bank.compiled.draws[frame + 1] = compile_entry(bank, dispatcher, known, frame, "draw")
    if job.options.erase then
      compile_entry(bank, dispatcher, known, frame, "erase")
    end
  end
  for _, each in ipairs(bank.compiled.entries) do
    bank.size = bank.size + each.code.size
  end
end

---@param out phaseshift.Listing
---@param bank phaseshift.CompiledBank
---@param dispatcher phaseshift.Dispatcher
local function entries(out, bank, dispatcher)
  resources.module(dispatcher.clipped).entries(out, bank)
  for _, routine in ipairs(bank.compiled.routines) do
    out:label(routine.label)
    if dispatcher.prologue then
      out:line(dispatcher.prologue.text)
    end
    out:routine(routine.code)
  end
  for _, each in ipairs(bank.compiled.entries) do
    out:label(each.label)
    each.code:emit(out)
  end
end

---@class phaseshift.CompiledRenderer: phaseshift.Renderer
---@field cost fun(bank: phaseshift.Bank, origin: integer?): { mean: number, worst: integer }

---The module that a machine's `draws` names for all of the compiled kinds.
---@param dispatcher phaseshift.Dispatcher
---@return phaseshift.CompiledRenderer
function compile.renderer(dispatcher)
  return {
    needs = { dispatcher.clipped },
    runtime = dispatcher.runtime,
    plan = function(bank)
      plan(bank --[[@as phaseshift.CompiledBank]], dispatcher)
    end,
    entries = function(out, bank)
      entries(out, bank --[[@as phaseshift.CompiledBank]], dispatcher)
    end,
    cost = function(bank, origin)
      return require("phaseshift.compile.cost")(
        bank --[[@as phaseshift.CompiledBank]],
        dispatcher,
        origin or 0
      )
    end,
  }
end

return compile
