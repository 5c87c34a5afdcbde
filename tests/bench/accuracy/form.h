/* The bodies of the accuracy scenes. Each is symmetric about both axes, so its centre of mass is
 * its origin, and all but the ball have a flat top and underside: one can often stand in for
 * another without changing the exact answer. */
#ifndef BENCH_FORM_H
#define BENCH_FORM_H

#include "tests/bench/layout/layout.h"

#define FORM_MAX_PARTS 3

typedef enum form_kind {
    FORM_BOX,
    FORM_CAPSULE,
    FORM_POLYGON,
    FORM_COMPOUND,
    FORM_BALL, /* last, so that the flat kinds can be counted off */
    FORM_KINDS,
} form_kind;

typedef struct form {
    int count;
    shape parts[FORM_MAX_PARTS];
    double width, height;
    double flat; /* the width of the underside */
} form;

/* A box or a ball is as wide as it is high; the others are half as wide again. */
form form_of(form_kind kind, double height);
/* `width` must exceed `height`, except for a box. A ball ignores it. */
form stretched_form(form_kind kind, double width, double height);
const char *form_name(form_kind kind);

/* Its mass and its inertia at density 1. */
double form_area(const form *parts);
double form_inertia(const form *parts);

/* Returns the body's index. */
int add_form(layout *plan, body_type type, body_state start, const form *parts);

#endif
