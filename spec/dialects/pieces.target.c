/* Draws with the C entries of the Game Boy's hardware sprites. DONE is the address of a byte to set at the
 * end. */
#include "runtime.h"
#include "sprites.h"

#define PORT(address) (*(volatile uint8_t *)(address))

void main(void) {
    PORT(0xFF40) = 0x90;
    PORT(0xFF47) = 0x55;
    ps_init();
    ship_load();
    walk_load();
    ps_begin();
    ship_draw(-5, -2);
    walk_draw(130, 40, 1);
    walk_0_draw(155, 141);
    walk_draw_logical(130, 125, 1);
    ps_end();
    ps_wait_frame();
    ps_flush();
    PORT(DONE) = 0xA5;
    while (PORT(DONE)) {
    }
}
