/* Overlap as a game would test it without bit masks: a byte a pixel, 0 or 1, looking only where the
 * two squares overlap. It is compiled with the same flags as Urto, and in a file of its own, so
 * that neither is inlined into the timing loop. */
#ifndef BENCH_PIXEL_LOOPS_H
#define BENCH_PIXEL_LOOPS_H

#include <stdint.h>

/* `b` is moved by (dx, dy), each less than `side` in size. */
typedef int pixel_loop(const uint8_t *a, const uint8_t *b, int side, int dx, int dy);

/* 1 at the first shared pixel, or 0. */
pixel_loop any_shared_pixel;
pixel_loop count_shared_pixels;
/* No longer a pixel at a time: with no branch in it, a compiler turns it into vector code. */
pixel_loop sum_shared_pixels;

#endif
