/* Draws with every kind of C entry that a bitmap machine has. DONE is the address of a byte to set at the
 * end. */
#include <string.h>

#include "runtime.h"
#include "sprites.h"

#define POKE(address, value) (*(volatile uint8_t *)(address) = (value))

static uint8_t buffer[walk_save_size];

static void set_up_screen(void) {
#ifdef __CC65__
    static const uint8_t mode_4[] = {63, 40, 49, 0x24, 38, 0, 32, 34, 0, 7, 0x20, 8, 0x0B, 0};
    uint8_t n;
    for (n = 0; n < sizeof mode_4; n++) {
        POKE(0xFE00, n);
        POKE(0xFE01, mode_4[n]);
    }
    POKE(0xFE20, 0x88);
    for (n = 0; n < 16; n++)
        POKE(0xFE21, n << 4 | (n < 8 ? 7 : 0));
    memset((void *)0x5800, 0xFF, 0x2800);
    memset((void *)0x3000, 0xFF, 0x2800);
    ps_set_background(0x3000);
#else
    memset((void *)0x4000, 0xFF, 0x1800);
    memset((void *)0x5800, 0x47, 0x300);
    memset((void *)0x6000, 0xFF, 0x1800);
    ps_set_background(0x6000);
#endif
}

int main(void) {
    int x;
    ps_init();
    set_up_screen();
    for (x = -5; x < 100; x += 21)
        ship_draw(x, x - 2);
    walk_draw(130, 40, walk_frame_count - 1);
    walk_0_draw(150, 41);

    walk_save(125, 45, buffer, 0);
    walk_draw(125, 45, 0);
    ps_restore(buffer);
    ship_draw(200, 100);
    ship_erase(200, 100);
    POKE(DONE, 0xA5);
    while (*(volatile uint8_t *)DONE) {
    }
    return 0;
}
