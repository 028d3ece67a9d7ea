# local show = ...
# if show.job.machine.kind == "tiles" then

; Draw next in the tilemap that is not shown, from blank
gallery_turn:
    ld hl,ps_map_0+ps_map_1
    ld de,(ps_screen)
    or a
    sbc hl,de
    call ps_set_screen
    jp ps_clear
# end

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
