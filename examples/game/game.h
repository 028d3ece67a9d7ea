/* What the game asks of a machine. The Makefile defines WIDTH and HEIGHT, the screen's size in pixels. */
#ifndef GAME_H
#define GAME_H

#include <stdint.h>

enum { COLUMNS = WIDTH / 8, ROWS = HEIGHT / 8, ACTORS = 5 };
enum { RIGHT = 1, LEFT = 2, DOWN = 4, UP = 8, FIRE = 16 };
enum { NOBODY, DIVER, PEARL, SHARK, JELLY };

typedef struct {
    int16_t x, y;
    uint8_t kind, frame;
} Actor;

extern Actor actors[ACTORS];

/* Leaves the screen full of tile 0. */
void machine_start(void);
uint8_t machine_keys(void);
void machine_tile(uint8_t column, uint8_t row, uint8_t tile);
/* Shows the actors, two video frames after it last did. */
void machine_show(void);

/* Calls the generated entry of an actor's sprite, such as shark_draw. */
#define CALL_SPRITE(verb, actor)                                                                             \
    switch ((actor)->kind) {                                                                                 \
    case DIVER:                                                                                              \
        diver_##verb((actor)->x, (actor)->y, (actor)->frame);                                                \
        break;                                                                                               \
    case PEARL:                                                                                              \
        pearl_##verb((actor)->x, (actor)->y, (actor)->frame);                                                \
        break;                                                                                               \
    case SHARK:                                                                                              \
        shark_##verb((actor)->x, (actor)->y, (actor)->frame);                                                \
        break;                                                                                               \
    case JELLY:                                                                                              \
        jelly_##verb((actor)->x, (actor)->y, (actor)->frame);                                                \
        break;                                                                                               \
    }

#endif
