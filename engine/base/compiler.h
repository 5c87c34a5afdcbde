/* The few things that C17 has no portable spelling for. */
#ifndef URTO_BASE_COMPILER_H
#define URTO_BASE_COMPILER_H

#include <stdint.h>

/* Kernels pass whole structs of vectors by value, which is free only once they are inlined. Under
 * AddressSanitizer that would take minutes to compile. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define IS_SANITIZED
#endif
#endif
#if defined(IS_SANITIZED) || defined(__SANITIZE_ADDRESS__)
#define ALWAYS_INLINE static inline __attribute__((unused))
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif
#define PRINTF_LIKE(format_place, first_place)                                                     \
    __attribute__((format(printf, format_place, first_place)))

/* `bits` is not zero. */
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
static inline int bit_count(uint32_t bits) { return __builtin_popcount(bits); }
/* How many records ahead a loop asks for those that it will reach by index. */
enum {
    PREFETCH_DISTANCE = 16
};
static inline void prefetch(const void *address) { __builtin_prefetch(address); }

#endif
