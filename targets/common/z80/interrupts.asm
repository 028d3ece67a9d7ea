# -- "off" disables interrupts and pushes their state. "return" pops it, puts it back and returns. Both use AF.
# -- "off" makes a local label; give it a name of its own to use it twice in one routine.
# local step, name = ...
# name = name or "known"
# if step == "off" then
    ld a,i
    jp pe,@${name}
    ld a,i                      ; an NMOS Z80 reads "off" if it takes an interrupt just then
@${name}:
    di
    push af
# else
    pop af
    ret po
    ei
    ret
# end
