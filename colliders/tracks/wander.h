/* Choosing the legs of a lap. */
#ifndef URTO_COLLIDERS_TRACKS_WANDER_H
#define URTO_COLLIDERS_TRACKS_WANDER_H

#include "colliders/tracks/course.h"

/* Lays the course, joins it and gives it its ramps, or reports why not. The search is bounded. */
bool urto_course_plan(call *c, course *road, uint64_t seed);

#endif
