/* cmocka, with the headers that it needs and the assertions that it lacks. */
#ifndef URTO_TESTS_CHECK_H
#define URTO_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "urto/urto.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Opens a test function, and hides the state that cmocka passes. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Each of these prints the value that it found, and fails on NaN. */
#define assert_between(value, low, high)                                                           \
    check_between((double)(value), (double)(low), (double)(high), #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    check_near((double)(value), (double)(expected), (double)(tolerance), #value, __FILE__, __LINE__)
#define assert_exactly(value, expected) assert_near(value, expected, 0)
#define assert_vec2_near(value, x, y, tolerance)                                                   \
    check_vec2(value, (double)(x), (double)(y), (double)(tolerance), #value, __FILE__, __LINE__)
#define assert_vec2_exactly(value, x, y) assert_vec2_near(value, x, y, 0)
#define assert_ok(status) assert_int_equal(status, URTO_OK)

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line);
void check_near(double value, double expected, double tolerance, const char *text, const char *file,
                int line);
void check_vec2(urto_vec2 value, double x, double y, double tolerance, const char *text,
                const char *file, int line);

#endif
