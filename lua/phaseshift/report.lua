-- What a command tells its caller of the sprites that it has built.
local report = {}

---@class phaseshift.SpriteReport
---@field file string the art that was used
---@field label string
---@field width integer
---@field height integer
---@field frame_count integer
---@field size integer
---@field output string
---@field remark string? what its kind of bank or its renderer has to add
---@field draw string? its kind
---@field per_frame number?
---@field costs phaseshift.Cost[]?
---@field counts phaseshift.TileCounts? the tiles and hardware sprites that it takes

---@class phaseshift.Report
---@field sprites phaseshift.SpriteReport[]
---@field size integer bytes on the machine, in all
---@field outputs phaseshift.Output[]
---@field diagnostics phaseshift.Diagnostic[] warnings and notes
---@field budget phaseshift.BudgetReport?
---@field timing phaseshift.Timing? with `budget`
---@field placements phaseshift.Placement[]? what a still gallery draws
---@field symbols table<string, integer>? the addresses in a gallery

---@param job phaseshift.Job
---@return phaseshift.Report
function report.new(job)
  return { sprites = {}, size = 0, outputs = {}, diagnostics = job.shared.diagnostics }
end

---@param self phaseshift.Report
---@param bank phaseshift.Bank
---@param size integer as it was output
---@param output string
function report.add(self, bank, size, output)
  self.size = self.size + size
  self.sprites[#self.sprites + 1] = {
    file = bank.file,
    label = bank.label,
    width = bank.width,
    height = bank.height,
    frame_count = bank.frame_count,
    size = size,
    output = output,
    remark = bank.remark,
    counts = bank.counts,
    draw = bank.draw,
    per_frame = bank.per_frame,
    costs = bank.costs,
  }
end

return report
