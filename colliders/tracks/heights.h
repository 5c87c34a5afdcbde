/* The heights of a course. While it is laid, only bridges and the starting grid are pinned, and
 * only where ramps can reach the pins on either side. The ramps themselves are made last. */
#ifndef URTO_COLLIDERS_TRACKS_HEIGHTS_H
#define URTO_COLLIDERS_TRACKS_HEIGHTS_H

#include "colliders/tracks/course.h"

bool urto_course_may_pin(const course *road, index_range nodes, double height);
void urto_course_pin(course *road, index_range nodes, double height);

/* Raises or lowers one of its stretches, or failing that both. False if there is no room. */
bool urto_course_pin_bridge(course *road, const course_bridge *bridge);
void urto_course_unpin_bridge(course *road, const course_bridge *bridge);
/* The most that the ramps can add to the length in plan. */
double urto_course_climb_allowance(const course *road);

/* Gives every other node of a joined course its height. */
void urto_course_make_ramps(course *road);

#endif
