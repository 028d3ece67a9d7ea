-- Renderers for C programs: assembly for the compiler's own assembler, and a header of its entries.
local asm = require("phaseshift.formats.asm")
local compilers = require("phaseshift.formats.c.compilers")
local diagnostic = require("phaseshift.diagnostic")
local header = require("phaseshift.formats.c.header")
local outline = require("phaseshift.formats.c.outline")
local path = require("phaseshift.path")

local calls = {}

---What each entry of a runtime takes.
---@type table<string, phaseshift.Role[]>
local RUNTIME_ENTRIES = {
  ps_init = {},
  ps_begin = {},
  ps_end = {},
  ps_flush = {},
  ps_flip = {},
  ps_swap = {},
  ps_clear = {},
  ps_erase_window = {},
  ps_wait = {},
  ps_wait_frame = {},
  ps_set_mode = {},
  ps_joystick = { "result" },
  ps_draw_tile = { "tile", "character" },
  ps_restore = { "buffer" },
  ps_set_screen = { "screen" },
  ps_set_palette = { "palette" },
  ps_set_background = { "screen" },
  ps_set_foreground = { "screen" },
}

---The same for a sprite, by the end of the label. With several frames, the sprite's own also take `frame`.
---@type table<string, phaseshift.Role[]>
local SPRITE_ENTRIES = {
  draw = { "x", "y" },
  erase = { "x", "y" },
  save = { "x", "y", "buffer" },
  draw_logical = { "logical_x", "logical_y" },
  tile = { "character" },
  load = {},
}

---@param job phaseshift.Job
---@return phaseshift.Compiler
local function compiler_of(job)
  local options = job.options
  local compiler = compilers[job.machine.cpu]
    or diagnostic.usage(
      ("the renderers of %s have no C entries"):format(job.machine.description),
      "leave out --draw for arrays, or use --format asm"
    )
  if select(2, path.stem(options.output or "")) == "c" then
    diagnostic.usage(
      "renderers are assembly, which a .c file cannot hold",
      "use --format c with an output that ends in .s"
    )
  elseif (options.assembler or compiler.assembler) ~= compiler.assembler then
    diagnostic.usage(
      ("--format c writes for %s, whose assembler is %s"):format(compiler.name, compiler.assembler)
    )
  end
  options.assembler = compiler.assembler
  asm.dialect(job)
  return compiler
end

---@param job phaseshift.Job
---@param out phaseshift.Listing
---@return string
local function text_of(job, out)
  if out.dialect.name == "sdas" and out.file.alignment > 1 and not job.options.section then
    diagnostic.usage(
      ("this code must start at a multiple of %d, and SDCC's linker does not align"):format(
        out.file.alignment
      ),
      "add --section _SPRITES, and link with an address for it, such as -Wl-b_SPRITES=0xE000"
    )
  end
  return out:text()
end

---Declares each label that `roles_of` knows, and gives it the name that the compiler looks for.
---@param out phaseshift.Listing
---@param first integer the first of its labels to look at
---@param compiler phaseshift.Compiler
---@param lines string[]
---@param roles_of fun(name: string): phaseshift.Role[]?
local function declare_entries(out, first, compiler, lines, roles_of)
  for index = first, #out.labels do
    local name = out.labels[index]
    local roles = roles_of(name)
    if roles and not out:value_of(name) then
      local text, linked = compiler.declare(name, roles)
      lines[#lines + 1] = text
      out:equate("_" .. linked, name)
    end
  end
end

---@param job phaseshift.Job
---@return phaseshift.Content[]
function calls.runtime(job)
  local compiler = compiler_of(job)
  local out, lines = asm.runtime(job), { "", compiler.preamble }
  -- A default address is the first of RAM, where the compiler puts its variables.
  local outside = out.used.ps_ram and (not out.constants.ps_ram or out:value_of("ps_ram"))
  if outside and not (job.options.define or {}).ps_ram then
    diagnostic.usage(
      ("the runtime needs %d bytes of RAM that the compiler does not use"):format(
        out:value_of("ps_ram_size") or 0
      ),
      "give their address with --define ps_ram=ADDRESS"
    )
  end
  declare_entries(out, 1, compiler, lines, function(name)
    return RUNTIME_ENTRIES[name]
  end)
  for _, name in ipairs { "ps_ram_size", "ps_map_0", "ps_map_1" } do
    lines[#lines + 1] = out.constants[name] and ("#define %s %du"):format(name, out:value_of(name))
  end
  compiler.shim(out)
  local file = job.options.output
  return { { path = file, data = text_of(job, out) }, header.beside(job, file, "ps_runtime", lines) }
end

---@param item phaseshift.Item|phaseshift.Bank
---@return fun(name: string): phaseshift.Role[]?
local function sprite_roles(item)
  return function(name)
    local frame, ending = name:sub(#item.label + 2):match("^(%d*)_?(.*)$")
    local roles = item.draw and SPRITE_ENTRIES[ending]
    if roles and roles[1] and frame == "" and item.frame_count > 1 then
      roles = require("phaseshift.tables").merge({}, roles)
      roles[#roles + 1] = "frame"
    end
    return roles or nil
  end
end

---@param job phaseshift.Job
---@return phaseshift.Format
function calls.format(job)
  local compiler = compiler_of(job)
  local function open(_, file)
    local out, lines, name = asm.listing(job), { "", compiler.preamble }, nil
    return {
      add = function(_, item)
        local first = #out.labels + 1
        local shape = outline.of(item)
        asm.add(out, job, item)
        local aliases = #out.labels + 1
        name, lines[#lines + 1] = name or item.label, ""
        shape:declare(lines)
        declare_entries(out, first, compiler, lines, sprite_roles(item))
        for _, block in ipairs(shape:arrays()) do
          out:equate("_" .. block.names[1], block.names[1])
        end
        asm.claim(job, item, out.labels, aliases, out.dialect)
        return item.size
      end,
      close = function()
        return { { path = file, data = text_of(job, out) }, header.beside(job, file, name, lines) }
      end,
    }
  end
  return { extension = "s", open = open }
end

return calls
