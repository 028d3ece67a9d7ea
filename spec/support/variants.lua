-- Every machine, mode and --draw kind that phaseshift ships, and the files that a user would make for each.
local machine = require("phaseshift.machine")
local phaseshift = require("phaseshift")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")
local tables = require("phaseshift.tables")

local variants = { frame = "10x4" }

local RAM = { z80 = 0xC000, sm83 = 0xC000, mos6502 = 0x200, m68000 = 0x60000 }
-- Options that add code. Each variant has all that it takes.
local SWITCHES = { logical = true, behind = true, attribute = 71, erase = "compact" }

local folders = {}

---A folder of two sprites, `ship` and `walk`, of one frame and of two; small, since compiled code must fit in 64K.
function variants.art(size)
  size = size or variants.frame
  if not folders[size] then
    folders[size] = shell.temp_dir()
    local width, height = size:match("(%d+)x(%d+)")
    for name, frames in pairs { ship = 1, walk = 2 } do
      local art = rows.random { width = tonumber(width), height = height * frames, seed = frames }
      shell.write(("%s/%s.rows"):format(folders[size], name), table.concat(art, "\n") .. "\n")
    end
  end
  return folders[size]
end

local Variant = {}
Variant.__index = Variant

function Variant:options(...)
  local all = { target = self.target, mode = self.mode, draw = self.draw }
  for _, changes in ipairs { self.switches, ... } do
    tables.merge(all, changes)
  end
  return all
end

---What `runtime` needs besides: a cartridge's has no RAM of its own.
function Variant:placing()
  local text = assert(phaseshift.runtime(self:options { assembler = { default = "DEFAULT %s %s" } })).text
  local homeless = text:find("%f[%w_]ps_ram%f[^%w_]") and not text:find("DEFAULT ps_ram ", 1, true)
  return { define = homeless and { ps_ram = RAM[self.cpu] } or nil }
end

---The text of the runtime, if the variant draws, and then of each file of the batch.
function Variant:files(changes, runtime_changes)
  local output, texts = shell.temp_dir(), {}
  if self.draw then
    self.placed = self.placed or self:placing()
    texts[1] = assert(phaseshift.runtime(self:options(self.placed, changes, runtime_changes))).text
  end
  local batch =
    { source = variants.art(self.frame), frame = self.frame, output = output, budget = self.budget }
  for _, file in ipairs(assert(phaseshift.convert(self:options(batch, changes))).outputs) do
    texts[#texts + 1] = shell.read(file.path)
  end
  return texts
end

local function new_variant(resolved, draw)
  local self =
    setmetatable({ target = resolved.name, mode = resolved.mode, draw = draw, switches = {} }, Variant)
  self.machine, self.cpu = resolved, resolved.cpu
  self.frame = resolved.draws[draw] == "cpc/tile" and 2 * resolved.unit_pixels .. "x8" or variants.frame
  self.budget = draw == "auto" and 16000 or nil
  self.title = resolved.description .. (draw and " --draw " .. draw or " data")
  for _, name in ipairs(draw and tables.keys(SWITCHES) or {}) do
    local given = self:options({ [name] = SWITCHES[name] }, { budget = self.budget })
    local takes = require("phaseshift.options").by_name[name]
      and phaseshift.bank(assert(phaseshift.sprite { ".1", "10" }), given)
    self.switches[name] = takes and SWITCHES[name] or nil
  end
  return self
end

---The variants of one CPU. A mode with no renderer has one, of data alone.
function variants.of(cpu)
  local list = {}
  for _, target in ipairs(phaseshift.targets()) do
    for _, changes in ipairs(phaseshift.target(target).modes or { {} }) do
      local resolved = machine.resolve { target = target, mode = changes.mode }
      local kinds = tables.keys(resolved.draws)
      for index = 1, resolved.cpu == cpu and math.max(#kinds, 1) or 0 do
        list[#list + 1] = new_variant(resolved, kinds[index])
      end
    end
  end
  return list
end

return variants
