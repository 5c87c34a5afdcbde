#include "engine/base/float_mode.h"

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>

/* MXCSR: flush to zero, rounding, denormals are zero, and the six exception masks. Idle lanes may
 * divide by zero, so exceptions must not trap. */
enum {
    MODE_BITS = 0xFFC0,
    IEEE_BITS = 0x1F80
};
static uint32_t read_control(void) { return _mm_getcsr(); }
static void write_control(uint32_t control) { _mm_setcsr(control); }

#elif defined(__aarch64__)

/* FPCR: default NaN, flush to zero, rounding, and the exception traps. */
enum {
    MODE_BITS = 0x3C09F00,
    IEEE_BITS = 0
};
static uint32_t read_control(void) {
    uint64_t control;
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
    return (uint32_t)control;
}
static void write_control(uint32_t control) {
    __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)control));
}

#else

enum {
    MODE_BITS = 0,
    IEEE_BITS = 0
};
static uint32_t read_control(void) { return 0; }
static void write_control(uint32_t control) { (void)control; }

#endif

float_mode urto_float_mode_enter(void) {
    uint32_t control = read_control();
    float_mode difference = (control & MODE_BITS) ^ IEEE_BITS;
    if (difference)
        write_control(control ^ difference);
    return difference;
}

void urto_float_mode_leave(float_mode callers) {
    if (callers)
        write_control(read_control() ^ callers);
}
