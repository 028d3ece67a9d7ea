/* Packs a Spectrum bank, then draws it at X = -1 with the reference draw. After `make install`:
 *
 *     cc draw.c $(pkg-config --cflags --libs phaseshift) -o draw */
#include <stdio.h>
#include <stdlib.h>

#include <phaseshift/draw.h>
#include <phaseshift/layouts.h>

enum { SIDE = 5, SCREEN_WIDTH = 16, SCREEN_HEIGHT = 7, BACKGROUND = 2 };

static void check(ps_status status) {
    if (status != PS_OK) {
        (void)fprintf(stderr, "%s\n", ps_status_text(status));
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    static const char art[] = "..1.."
                              ".101."
                              "10001"
                              ".101."
                              "..1..";
    ps_pen pens[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        pens[i] = art[i] == '.' ? PS_CLEAR : (ps_pen)(art[i] - '0');
    ps_sprite sprite = {SIDE, SIDE, 1, pens};

    ps_bank bank;
    check(ps_bank_plan(&bank, &PS_LAYOUT_SPECTRUM, &sprite, 0));
    uint8_t *bytes = malloc(bank.size);
    check(bytes ? ps_bank_pack(&bank, &sprite, bytes, bank.size) : PS_NO_MEMORY);
    printf("%u phases, %zu bytes\n", bank.phases, bank.size);

    uint8_t screen[SCREEN_WIDTH * SCREEN_HEIGHT];
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        screen[i] = BACKGROUND;
    ps_canvas canvas = {SCREEN_WIDTH, SCREEN_HEIGHT, screen};
    ps_window window = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    check(ps_draw(&bank, bytes, 0, PS_BLEND_MASK, -1, 1, window, canvas));
    free(bytes);

    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        printf("%c%s", "01."[screen[i]], i % SCREEN_WIDTH == SCREEN_WIDTH - 1 ? "\n" : "");
    return EXIT_SUCCESS;
}
