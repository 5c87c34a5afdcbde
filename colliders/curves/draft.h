/* An edit of a spline, worked out on a copy of the anchors near it and then committed or dropped.
 */
#ifndef URTO_COLLIDERS_CURVES_DRAFT_H
#define URTO_COLLIDERS_CURVES_DRAFT_H

#include "colliders/curves/spline.h"

enum {
    /* A change falls by 2 - sqrt(3) at each C2 join, so this far away 5e-19 of it is left. */
    DRAFT_REACH = 32,
    DRAFT_KNOTS = 2 * DRAFT_REACH + 1,
};

enum {
    BEFORE,
    AFTER
};

typedef struct knot {
    dvec3 anchor, handles[2];
    dvec3 arms[2]; /* scratch: from handle to anchor and from anchor to handle, so both forwards */
    urto_continuity continuity;
    bool is_held;  /* a C2 join whose handles stay, so that its neighbours must give way */
    bool is_loose; /* an open end whose handle goes where there is no acceleration */
} knot;

typedef struct draft {
    urto_spline *spline;
    /* Of the spline as it will be: where the edit is, and how many anchors come or go there. */
    int at, growth;
    bool is_closed;

    knot *knots;
    int count;
    int first;      /* the anchor of knots[0]; negative if that is back past a closed one's start */
    bool is_cyclic; /* it is the whole of a closed spline; otherwise its end knots stay put */
} draft;

/* `room` has DRAFT_KNOTS. `growth` is from -1 to 1, and a new knot is all zeros. */
draft urto_draft_near(urto_spline *spline, knot *room, int at, int growth, bool is_closed);

/* `index` may be one beyond either end of a cyclic draft. */
static inline knot *knot_at(const draft *d, int index) {
    return &d->knots[index < 0 ? index + d->count : index >= d->count ? index - d->count : index];
}
/* Counted from the place of the edit. */
static inline knot *knot_beside(const draft *d, int offset) {
    return knot_at(d, d->at - d->first + offset);
}

static inline void mirror_handle(knot *k, int kept) {
    k->handles[1 - kept] = dvec3_sub(dvec3_scale(k->anchor, 2), k->handles[kept]);
}
static inline void move_knot(knot *k, dvec3 to) {
    dvec3 shift = dvec3_sub(to, k->anchor);
    k->anchor = to;
    k->handles[BEFORE] = dvec3_add(k->handles[BEFORE], shift);
    k->handles[AFTER] = dvec3_add(k->handles[AFTER], shift);
}

/* Moves handles until every join holds. */
void urto_draft_settle(const draft *d);
/* Settles the draft and puts it in the spline. `name` is the argument to blame for a refusal. */
bool urto_draft_commit(call *c, const draft *d, const char *name);

#endif
