---@meta

---The fields of `ps_addressing`, which docs/compiler.md explains.
---@class phaseshift.core.Addressing
---@field costs "z80"|"z80_rounded"|"mos6502"
---@field column_step integer
---@field line_step integer
---@field cell_lines integer
---@field cell_step integer
---@field cell_move "linear"|"carry"|"helper"
---@field columns_carry? boolean
---@field pushes? boolean

---@class phaseshift.core.Routine
---@field cycles fun(self, origin: integer, address: integer, y: integer): integer with conditional helpers passed over
---@field key fun(self): string equal for equal code
---@field text fun(self, cache: table, spell: fun(line: string): string): string

---@class phaseshift.core.Bank
---@field compile fun(self, bytes: string, addressing: phaseshift.core.Addressing, job: table): phaseshift.core.Routine?, integer|phaseshift.core.Fault, integer? the routine, its bytes and the last row that it reaches
---@field find_top fun(self, bytes: string, addressing: phaseshift.core.Addressing, job: table): integer?, phaseshift.core.Fault? the first row that a draw changes
