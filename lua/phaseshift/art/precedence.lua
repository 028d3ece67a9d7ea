-- Files that belong together: an Aseprite file, its JSON export, the export's picture, and a mask.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local formats = require("phaseshift.art.formats")
local path = require("phaseshift.path")
local picture = require("phaseshift.art.picture")

local precedence = {}

---@param entry phaseshift.Entry
---@return boolean
local function is_aseprite(entry)
  return (entry.extension == "ase" or entry.extension == "aseprite")
    and not picture.is_other(core.read_file(entry.file) or "")
end

---Faults are left for when the file is read as art.
---@param entry phaseshift.Entry a JSON file
---@return boolean is_export
---@return string? sheet its real path
local function as_export(entry)
  local export = require("phaseshift.art.export")
  local bytes = core.read_file(entry.file) or ""
  local document = bytes:find('"frames"', 1, true)
    and diagnostic.catch(require("phaseshift.art.json").decode, bytes)
  if not export.is(document) then
    return false
  end
  local sheet = diagnostic.catch(export.find_sheet, document, entry.file)
  return true, sheet and core.real_path(sheet)
end

---@param entries phaseshift.Entry[]
---@param pictures phaseshift.Entry[]
local function pair_masks(entries, pictures)
  local by_file = {}
  for _, entry in ipairs(entries) do
    by_file[entry.file] = entry
  end
  for _, entry in ipairs(pictures) do
    for _, ending in ipairs(formats.mask_endings) do
      local mask = by_file[path.stem(entry.file) .. ending]
      if mask then
        mask.mask_of, entry.has_mask = mask.mask_of or entry.file, true
      end
    end
  end
end

---A file that was named as a SOURCE is always kept.
---@param entries phaseshift.Entry[]
---@return phaseshift.Entry[]
function precedence.settle(entries)
  local originals, pictures, exported, sheets = {}, {}, {}, {}
  for _, entry in ipairs(entries) do
    pictures[#pictures + 1] = formats.readers[entry.extension] == "phaseshift.art.picture" and entry or nil
  end
  if not pictures[1] then
    return entries
  end
  for _, entry in ipairs(entries) do
    if is_aseprite(entry) then
      originals[path.stem(entry.file)] = true
    elseif entry.extension == "json" then
      local is_export, sheet = as_export(entry)
      exported[entry] = is_export
      sheets[#sheets + 1] = sheet
    elseif entry.extension ~= "rows" then
      exported[entry] = entry.extension ~= "ase" and entry.extension ~= "aseprite"
    end
  end
  pair_masks(entries, pictures)
  local is_sheet, kept = {}, {}
  for _, sheet in ipairs(sheets) do
    is_sheet[sheet] = true
  end
  for _, entry in ipairs(entries) do
    local loses = exported[entry]
      and (originals[path.stem(entry.file)] or sheets[1] and is_sheet[core.real_path(entry.file)])
    kept[#kept + 1] = (entry.named or not loses) and entry or nil
  end
  return kept
end

return precedence
