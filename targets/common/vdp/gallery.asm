# local show = ...

gallery_wait:
# if show.job.options.play then
    ret                         ; showing each picture has waited for a frame
# else
    jp ps_wait_frame
# end

gallery_show:
# for _, bank in ipairs(show.banks) do
    call ${bank.label}_load
# end
    ei
    jp gallery_run
