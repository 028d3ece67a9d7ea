# local bank, x, y = ...
# local function low(value) return value % 256 end
# local function high(value) return math.floor(value / 256) % 256 end
gallery_run:
# for _, axis in ipairs { { "gallery_x", x }, { "gallery_y", y } } do
    lda #${low(axis[2].middle)}
    sta ${axis[1]}
    lda #${high(axis[2].middle)}
    sta ${axis[1]}+1
# end
    lda #0
    sta gallery_frame
    jsr gallery_picture
    jsr gallery_whole

; The main loop. Each key moves the sprite a step, as far as a limit.
gallery_loop:
    jsr gallery_tick
    jsr gallery_keys
    sta gallery_held
    sta gallery_changed
# for _, way in ipairs {
#   { "left", "gallery_x", x.least, -x.step }, { "right", "gallery_x", x.most, x.step },
#   { "up", "gallery_y", y.least, -y.step }, { "down", "gallery_y", y.most, y.step },
# } do
#   local name, variable, limit, step = way[1], way[2], way[3], way[4]
    lsr gallery_held
    bcc @not_${name}
    lda ${variable}
    ldx ${variable}+1
    cmp #${low(limit)}
    bne @${name}
    cpx #${high(limit)}
    beq @not_${name}
@${name}:
    clc
    adc #${low(step)}
    sta ${variable}
    txa
    adc #${high(step)}
    sta ${variable}+1
@not_${name}:
# end

; Animate on every eighth frame.
# if bank.frame_count > 1 then
    lda gallery_frames
    and #7
    bne @animated
    inc gallery_changed
    ldx gallery_frame
    inx
    cpx #lo(${bank.label}_frame_count)
    bne @frame
    ldx #0
@frame:
    stx gallery_frame
@animated:
# end
    lda gallery_changed
    beq @same
    jsr gallery_picture
@same:
    jmp gallery_loop

; Makes a picture. A sprite takes its place in ps_x and ps_y, and its frame in A.
gallery_picture:
    ldx #3
@position:
    lda gallery_x,x
    sta ps_x,x
    dex
    bpl @position
    lda gallery_frame
    jsr gallery_begin
    lda gallery_frame
    jsr ${bank.label}_draw
    jmp gallery_end
