/* Reading numbers from a file without passing its end. */
#include "reader.h"

const uint8_t *ps_take(ps_bytes *bytes, size_t count) {
    if (count > bytes->left || bytes->overrun) {
        *bytes = (ps_bytes){NULL, 0, true};
        return NULL;
    }
    const uint8_t *first = bytes->next;
    bytes->next += count;
    bytes->left -= count;
    return first;
}

ps_bytes ps_take_part(ps_bytes *bytes, size_t count) {
    const uint8_t *first = ps_take(bytes, count);
    return (ps_bytes){first, first ? count : 0, !first};
}

uint32_t ps_take_little(ps_bytes *bytes, unsigned size) {
    const uint8_t *first = ps_take(bytes, size);
    uint32_t number = 0;
    for (unsigned i = size; first && i > 0; i--)
        number = number << 8 | first[i - 1];
    return number;
}

int32_t ps_take_little_signed(ps_bytes *bytes, unsigned size) {
    int64_t sign = (int64_t)1 << (size * 8 - 1);
    return (int32_t)((ps_take_little(bytes, size) ^ sign) - sign);
}

uint32_t ps_take_big(ps_bytes *bytes, unsigned size) {
    const uint8_t *first = ps_take(bytes, size);
    uint32_t number = 0;
    for (unsigned i = 0; first && i < size; i++)
        number = number << 8 | first[i];
    return number;
}
