local diagnostic = require("phaseshift.diagnostic")
local value = require("phaseshift.options.value")

local WITH_MACHINE = "convert runtime gallery preview bank clip init pack"

---@type phaseshift.OptionGroup
return {
  title = "Machine and output",
  calls = "convert runtime gallery preview",
  {
    name = "source",
    calls = "convert gallery preview",
    whole_batch = true,
    read = function(given, flag)
      return value.list(value.path)(type(given) == "table" and given or { given }, flag)
    end,
  },
  {
    name = "target",
    aliases = { "-t", "--system" },
    takes = "TARGET",
    help = "The machine; `phaseshift targets` lists them",
    calls = WITH_MACHINE,
    whole_batch = true,
    read = function(given, flag)
      value.expect(given, flag, "string", "table")
      return given
    end,
    guard = function(job)
      return { job.machine.name }
    end,
  },
  {
    name = "mode",
    takes = "MODE",
    help = "The machine's screen mode; by default the first that `phaseshift targets` lists",
    calls = WITH_MACHINE,
    whole_batch = true,
    read = value.name,
    guard = function(job)
      return { job.machine.mode }
    end,
  },
  {
    name = "output",
    calls = "convert runtime gallery preview pack",
    aliases = { "-o" },
    takes = "PATH",
    help = "A file, if it has an extension; otherwise a folder that mirrors the source folder",
    whole_batch = true,
    read = value.path,
  },
  {
    name = "format",
    takes = "FORMAT",
    help = "asm, bin or c; by default from the output's extension, or else asm",
    calls = "convert runtime",
    whole_batch = true,
    read = value.choice { "asm", "bin", "c" },
  },
  {
    name = "assembler",
    takes = "NAME",
    help = "Whose syntax to write; by default pasmo (Z80), acme (6502), vasm (68000) or rgbds (Game Boy)",
    calls = "convert runtime gallery init pack bank assembly",
    whole_batch = true,
    read = function(given, flag)
      value.expect(given, flag, "string", "table")
      return given
    end,
  },
  {
    name = "section",
    takes = "NAME",
    help = "The linker's area, segment or section for each file; for rgbds, ROM0 or ROMX",
    calls = "convert runtime bank assembly",
    whole_batch = true,
    read = function(given, flag)
      if not value.text(given, flag):find("^[A-Za-z_.][A-Za-z0-9_.]*$") then
        diagnostic.usage(("%s '%s' is not a name: use letters, digits, _ and ."):format(flag, given))
      end
      return given
    end,
  },
  {
    name = "define",
    takes = "NAME=N",
    help = "Place what a program may place, such as ps_ram=0xC000, with commas between them",
    calls = "runtime",
    read = function(given, flag)
      local defines = {}
      local named = type(given) == "table" and given[1] == nil
      for _, item in
        ipairs(named and require("phaseshift.tables").keys(given) or value.list(value.text)(given, flag))
      do
        local name, number = item:match("^(ps_[a-z0-9_]+)%s*=?(.*)$")
        if not name or not named and not item:find("=", 1, true) then
          diagnostic.usage(("%s takes NAME=N, such as ps_ram=0xC000, not '%s'"):format(flag, item))
        end
        defines[name] = value.integer(0, 0xFFFFFF)(named and given[item] or number, flag .. " " .. name)
      end
      return defines
    end,
  },
  {
    name = "prefix",
    takes = "NAME",
    help = "The label of a single file; otherwise labels are NAME_path",
    calls = "convert gallery preview bank",
    read = function(given, flag)
      local fault = require("phaseshift.label").fault(value.text(given, flag))
      if fault then
        diagnostic.usage(("%s '%s' %s"):format(flag, given, fault))
      end
      return given
    end,
  },
  {
    name = "address",
    takes = "ADDRESS",
    help = "Where the program's first byte goes; in source, the label game_origin may say instead",
    calls = "pack",
    read = value.integer(0, 0xFFFF),
  },
  { name = "program", calls = "pack", read = value.path },
  { name = "folder", calls = "init", read = value.path },
  { name = "launcher", calls = "init", read = value.table },
  {
    name = "check",
    help = "Write nothing, and fail if an output is missing or stale",
    whole_batch = true,
    read = value.flag,
  },
  {
    name = "quiet",
    aliases = { "-q" },
    help = "Print only faults",
    calls = "convert runtime gallery preview init pack",
    whole_batch = true,
    read = value.flag,
  },
  { name = "progress", calls = "convert gallery preview", whole_batch = true, read = value.callback },
  { name = "rules", calls = "convert gallery preview", whole_batch = true, read = value.table },
}
