/* The last phase of a lap: legs that end exactly on the first node, heading as it does. */
#ifndef URTO_COLLIDERS_TRACKS_CLOSING_H
#define URTO_COLLIDERS_TRACKS_CLOSING_H

#include "colliders/tracks/course.h"
#include "colliders/tracks/dice.h"

/* Tries a bounded number of ways home, and joins the course or leaves it as it was. */
bool urto_course_close(course *road, dice *luck);

#endif
