/* What the examples' scripts share. A game needs none of it. */
#ifndef URTO_EXAMPLES_CHECK_H
#define URTO_EXAMPLES_CHECK_H

#include <stdio.h>
#include <urto/urto.h>

static int failures;

static inline void check(const char *claim, bool holds) {
    printf("%s  %s\n", holds ? "ok    " : "FAILED", claim);
    failures += !holds;
}

static inline void check_between(const char *what, float value, float low, float high) {
    bool holds = value >= low && value <= high;
    printf("%s  %s: %.4g\n", holds ? "ok    " : "FAILED", what, (double)value);
    if (!holds)
        printf("        wanted %g to %g\n", (double)low, (double)high);
    failures += !holds;
}

static inline void check_near(const char *what, float value, float expected, float tolerance) {
    check_between(what, value, expected - tolerance, expected + tolerance);
}

static inline void fail_on_error(urto_status status, const char *message, void *context) {
    (void)status, (void)context;
    check(message, false);
}

/* World defaults under which any refused call fails the script. */
static inline urto_world_def checked_world_defaults(void) {
    urto_world_def def = urto_world_defaults();
    def.on_error = fail_on_error;
    return def;
}

#endif
