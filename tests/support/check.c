#include "tests/support/check.h"

#include <math.h>

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.9g, not from %.9g to %.9g\n", text, value, low, high);
        _fail(file, line);
    }
}

void check_near(double value, double expected, double tolerance, const char *text, const char *file,
                int line) {
    if (!(fabs(value - expected) <= tolerance)) {
        print_error("%s is %.9g, not within %g of %.9g\n", text, value, tolerance, expected);
        _fail(file, line);
    }
}

void check_vec2(urto_vec2 value, double x, double y, double tolerance, const char *text,
                const char *file, int line) {
    if (!(fabs((double)value.x - x) <= tolerance && fabs((double)value.y - y) <= tolerance)) {
        print_error("%s is (%.9g, %.9g), not within %g of (%.9g, %.9g)\n", text, (double)value.x,
                    (double)value.y, tolerance, x, y);
        _fail(file, line);
    }
}
