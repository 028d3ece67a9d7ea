-- From the SOURCE arguments to a sorted list of art files.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local formats = require("phaseshift.art.formats")
local lfs = require("lfs")
local path = require("phaseshift.path")

local walk = {}

---@class phaseshift.Entry
---@field file string the path to open
---@field relative string its path inside the SOURCE folder, or its name if it was a SOURCE itself
---@field name string that, without the extension
---@field extension string?
---@field job phaseshift.Job
---@field named boolean? it was a SOURCE itself, so it is an error if it is not art
---@field has_mask boolean? the walk found a file with the name of its mask
---@field mask_of string? the picture that it is the mask of, if their sizes agree
---@field linked boolean? it is a symbolic link
---@field bytes string? the file, and
---@field image phaseshift.core.Image? its picture, if they have been read ahead
---@field pricing? phaseshift.Pricing
---@field label string?
---@field sprite phaseshift.Sprite? kept between passes
---@field dropped boolean? it failed, or is not art

---@param entries phaseshift.Entry[]
---@param job phaseshift.Job
---@param file string
---@param relative string
---@return phaseshift.Entry
local function add(entries, job, file, relative)
  local name, extension = path.stem(relative)
  local entry = { file = file, relative = relative, name = name, extension = extension, job = job }
  entries[#entries + 1] = entry
  return entry
end

---@param entries phaseshift.Entry[]
---@param job phaseshift.Job
---@param folder string
---@param inside string the folder's path within its SOURCE, with a final slash unless empty
---@param ancestors table<string, boolean> the real paths of the folders that lead here
local function visit(entries, job, folder, inside, ancestors)
  local real = core.real_path(folder) or folder
  if ancestors[real] then
    diagnostic.raise {
      file = folder,
      code = "link-loop",
      message = "this symbolic link leads back to a folder that holds it, which makes a loop",
      help = "remove the link",
    }
  end
  job:note_input(folder)
  local names = files.list(folder)
  ancestors[real] = true
  folder = path.join(folder, "")
  for _, name in ipairs(names) do
    -- Hidden names belong to other programs: .git, and the ._ship.png that macOS leaves beside ship.png.
    if name:byte() ~= 46 then
      local file = folder .. name
      local mode = lfs.symlinkattributes(file, "mode")
      local linked = mode == "link"
      if mode == "directory" or linked and lfs.attributes(file, "mode") == "directory" then
        job:attempt(visit, entries, job, file, inside .. name .. "/", ancestors)
      elseif formats.is_art(name) then
        add(entries, job, file, inside .. name).linked = linked or nil
        job:note_input(file, linked)
      end
    end
  end
  ancestors[real] = nil
end

---@param entries phaseshift.Entry[]
---@param job phaseshift.Job
---@param source string
local function open(entries, job, source)
  local mode, reason = lfs.attributes(source, "mode")
  if mode ~= "directory" then
    job:note_input(source, true)
  end
  if not mode then
    files.fail(source, "read", reason)
  elseif mode == "directory" then
    visit(entries, job, source, "", {})
  else
    add(entries, job, source, select(2, path.split(source))).named = true
  end
end

---Faults go to the job's diagnostics, and the walk goes on.
---@param job phaseshift.Job
---@return phaseshift.Entry[]
function walk.sources(job)
  local entries = {}
  for _, source in
    ipairs(job.options.source or diagnostic.usage("no art was named", "add a file or folder as SOURCE"))
  do
    job:attempt(open, entries, job, source)
  end
  return formats.choose(entries)
end

return walk
