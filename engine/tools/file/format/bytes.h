/* Little-endian numbers, and taking them from bytes that may run out. */
#ifndef URTO_TOOLS_FILE_FORMAT_BYTES_H
#define URTO_TOOLS_FILE_FORMAT_BYTES_H

#include "urto/base.h"

typedef struct byte_span {
    const uint8_t *bytes;
    size_t size;
} byte_span;

static inline uint32_t get_word(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline uint64_t get_number(const uint8_t *at, int width) {
    if (width == 4)
        return get_word(at);
    uint64_t value = 0;
    for (int i = 0; i < width; i++)
        value |= (uint64_t)at[i] << 8 * i;
    return value;
}

static inline void put_number(uint8_t *at, int width, uint64_t value) {
    for (int i = 0; i < width; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

/* Each of these moves past what it takes, and is false if that is not all there. */
static inline bool take_bytes(byte_span *from, uint64_t size, byte_span *taken) {
    if (size > from->size)
        return false;
    *taken = (byte_span){from->bytes, (size_t)size};
    *from = (byte_span){from->bytes + size, from->size - (size_t)size};
    return true;
}

static inline bool take_number(byte_span *from, int width, uint32_t *value) {
    byte_span taken;
    if (!take_bytes(from, (uint64_t)width, &taken))
        return false;
    *value = (uint32_t)get_number(taken.bytes, width);
    return true;
}

/* Bytes that follow their count, which is `width` bytes long. */
static inline bool take_counted(byte_span *from, int width, byte_span *taken) {
    uint32_t size;
    return take_number(from, width, &size) && take_bytes(from, size, taken);
}

#endif
