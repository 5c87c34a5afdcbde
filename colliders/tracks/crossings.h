/* Finds where a course overlaps itself, and lets it do so only as a clean crossing. */
#ifndef URTO_COLLIDERS_TRACKS_CROSSINGS_H
#define URTO_COLLIDERS_TRACKS_CROSSINGS_H

#include "colliders/tracks/course.h"

/* One box round a whole curve, with the road and its verges. */
road_box urto_course_box(const course *road, int curve);
/* Covers two curves with boxes, and adds any overlap to the open crossing. False if they meet at a
 * shallow angle, or if a third stretch is involved. */
bool urto_course_meet(course *road, int earlier, int later);
/* Once the newest curve has left the open crossing behind, makes a bridge of it, or is false. */
bool urto_course_finish_crossing(course *road, int newest);

#endif
