# -- Adds the number of the 8K page that holds a line to the first page of a screen, giving A.
# local line, first = ...
    ld a,${line}
    rlca
    rlca
    rlca
    and 7
    add a,${first}
