# -- From A = the low byte of X to A = the offset of its pointer in a phase table.
# local job = ...
# local pixels = job.machine.unit_pixels
# local step = pixels / job.phases
    and ${pixels - step}
# if step == 1 then
    add a,a
# elseif step == 4 then
    rrca
# end
