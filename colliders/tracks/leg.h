/* A course is laid a leg at a time: a bend, and then a straight. */
#ifndef URTO_COLLIDERS_TRACKS_LEG_H
#define URTO_COLLIDERS_TRACKS_LEG_H

#include "colliders/tracks/course.h"

/* Two steps, so that the curvature is zero at the node between them and bends stay distinct. */
#define SHORTEST_STRAIGHT 2.0

typedef struct leg {
    double turn; /* radians; positive to the left */
    int kinks;   /* the turn is shared among this many nodes, 1 apart */
    double skew; /* from -1, a bend that opens, to 1, one that tightens */
    double straight;
} leg;

/* With the shortest straight. The bend is wider than `radius` if it has to be. */
leg urto_leg_of(double turn, double radius, double skew);
static inline double leg_length(const leg *l) { return l->kinks - 1 + l->straight; }
/* From the first node of the bend to its last, if it is entered along +x. */
dvec2 urto_leg_bend_chord(const leg *l);
/* False as for urto_course_extend. */
bool urto_course_lay(course *road, const leg *l);

#endif
