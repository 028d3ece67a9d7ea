-- The commands. One that has no `run` calls the API function of its name with its options.

---@class phaseshift.Command
---@field name string
---@field summary string
---@field example string
---@field argument? { name: string, takes: string, help: string, count: string }
---@field run? string a module: a function of the parsed arguments that returns the exit status

local SOURCES = { name = "source", takes = "SOURCE...", help = "Art files, or folders of them", count = "+" }

---@type phaseshift.Command[]
return {
  {
    name = "convert",
    summary = "Turn art into banks",
    example = "phaseshift convert art -t spectrum -o build/zx --draw table",
    argument = SOURCES,
  },
  {
    name = "runtime",
    summary = "Write the renderer source that NAME_draw entries share",
    example = "phaseshift runtime -t spectrum --draw table -o build/runtime.asm",
  },
  {
    name = "gallery",
    summary = "Build a program that shows the art on the machine",
    example = "phaseshift gallery art -t spectrum -o gallery.tap --play",
    argument = SOURCES,
  },
  {
    name = "run",
    summary = 'Run a Lua build script that can require "phaseshift"',
    example = "phaseshift run build.lua release",
    argument = {
      name = "words",
      takes = "SCRIPT [ARG...]",
      help = "The script, then its arguments",
      count = "+",
    },
    run = "phaseshift.cli.run",
  },
  {
    name = "targets",
    summary = "List the machines with their modes, renderers and assemblers",
    example = "phaseshift targets",
    run = "phaseshift.cli.targets",
  },
  {
    name = "completion",
    summary = "Print a script of completions for a shell",
    example = "source <(phaseshift completion bash)",
    argument = { name = "shell", takes = "SHELL", help = "bash, zsh or fish", count = "1" },
    run = "phaseshift.cli.completion",
  },
  {
    name = "man",
    summary = "Print the manual page",
    example = "phaseshift man | man -l -",
    run = "phaseshift.cli.man",
  },
}
