-- A PNG contact sheet: for each frame, its phases in a row with their masks beneath.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local font = require("phaseshift.preview.font")
local view = require("phaseshift.preview.view")

local BACKGROUND, CAPTION, CLEAR = 0x2B2F3A, 0xE8E8E8, 0x5A6E96
local MASK_OPAQUE, MASK_CLEAR = 0xC8C8C8, 0x14161C
local GAP, CAPTION_SCALE, CAPTION_LENGTH = 4, 2, 120
local USUAL_WIDTH, LARGEST_SIDE, MOST_ENLARGED_AREA = 1200, 8192, 4000000

---@class phaseshift.SheetPlan
---@field width integer
---@field height integer
---@field across integer
---@field down integer
---@field [integer] { bank: phaseshift.Bank, view: phaseshift.View, caption: string, top: integer, per_row: integer }

---@param banks phaseshift.Bank[]
---@param views phaseshift.View[]
---@param scale integer
---@param room integer the width at which rows end
---@return phaseshift.SheetPlan
local function lay_out(banks, views, scale, room)
  local across, down = view.pixel_shape(banks[1].job.machine)
  local plan = { across = across * scale, down = down * scale, width = 0, height = GAP }
  for index, bank in ipairs(banks) do
    local shown = views[index]
    local phases, cell = shown.shifts_x * shown.shifts_y, shown.width * plan.across + GAP
    local per_row = math.max(1, math.floor(room / cell))
    per_row = math.min(per_row >= phases and per_row - per_row % phases or per_row, phases * bank.frame_count)
    local caption = ("%s  %dx%d  %s"):format(
      bank.label:sub(1, CAPTION_LENGTH),
      bank.width,
      bank.height,
      diagnostic.count(bank.size, "byte")
    )
    plan[index] = { bank = bank, view = shown, caption = caption, top = plan.height + GAP, per_row = per_row }
    plan.width = math.max(plan.width, GAP + per_row * cell, 2 * GAP + #caption * font.WIDTH * CAPTION_SCALE)
    plan.height = plan.height
      + 2 * GAP
      + font.HEIGHT * CAPTION_SCALE
      + math.ceil(phases * bank.frame_count / per_row) * (2 * (shown.height * plan.down + GAP) + GAP)
  end
  return plan
end

---The largest pixels that keep the sheet a handy size.
---@param banks phaseshift.Bank[]
---@return phaseshift.SheetPlan
local function choose_plan(banks)
  local views = {}
  for index, bank in ipairs(banks) do
    views[index] = view.of(bank)
  end
  local plan
  for _, attempt in ipairs {
    { 4, USUAL_WIDTH },
    { 2, USUAL_WIDTH },
    { 1, USUAL_WIDTH },
    { 1, LARGEST_SIDE - GAP },
  } do
    plan = lay_out(banks, views, attempt[1], attempt[2])
    local handy = attempt[1] == 1 or plan.width * plan.height <= MOST_ENLARGED_AREA
    if handy and math.max(plan.width, plan.height) <= LARGEST_SIDE then
      return plan
    end
  end
  return diagnostic.raise {
    code = "image-limit",
    message = ("the contact sheet would be %dx%d pixels, past the limit of 8192x8192"):format(
      plan.width,
      plan.height
    ),
    help = "preview fewer files or --frames, or write an .html page",
  }
end

---@param banks phaseshift.Bank[]
---@return string png
return function(banks)
  local plan = choose_plan(banks)
  local picture = diagnostic.check(core.picture(plan.width, plan.height, BACKGROUND))
  local ink = view.brush(function()
    return CAPTION
  end)
  local brushes = {}
  for _, part in ipairs(plan) do
    local shown, job = part.view, part.bank.job
    brushes[job] = brushes[job] or { view.colours(job, CLEAR), view.colours(job, MASK_CLEAR, MASK_OPAQUE) }
    local phases, row_height = shown.shifts_x * shown.shifts_y, shown.height * plan.down + GAP
    picture:paint(font.pens(part.caption), ink, GAP, part.top, CAPTION_SCALE, CAPTION_SCALE)
    for cell = 0, phases * part.bank.frame_count - 1 do
      local pens = shown.pens(math.floor(cell / phases), cell % phases)
      local left = GAP + cell % part.per_row * (shown.width * plan.across + GAP)
      local top = part.top
        + font.HEIGHT * CAPTION_SCALE
        + GAP
        + math.floor(cell / part.per_row) * (2 * row_height + GAP)
      for row, brush in ipairs(brushes[job]) do
        picture:paint(pens, brush, left, top + (row - 1) * row_height, plan.across, plan.down)
      end
    end
  end
  return diagnostic.check(picture:png())
end
