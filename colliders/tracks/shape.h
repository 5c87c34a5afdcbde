/* From a joined course to Bezier curves, in the user's unit and from the start line. */
#ifndef URTO_COLLIDERS_TRACKS_SHAPE_H
#define URTO_COLLIDERS_TRACKS_SHAPE_H

#include "colliders/tracks/course.h"

/* What to multiply the plan by, so that the lap has its length. It is at least 1. */
double urto_course_enlargement(const course *road);
/* Writes 3 * curve_count + 1 control points. */
void urto_course_control_points(const course *road, double plan_scale, double height_scale,
                                urto_vec3 *points);
/* Which curve of those a curve of the course is. */
static inline int curve_from_line(const course *road, int curve) {
    return (curve - road->line + road->curve_count) % road->curve_count;
}

#endif
