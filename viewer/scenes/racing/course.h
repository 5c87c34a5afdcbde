/* What drivers know of a track: a line to follow, and how fast it can be taken. */
#ifndef VIEWER_SCENES_RACING_COURSE_H
#define VIEWER_SCENES_RACING_COURSE_H

#include "urto/urto.h"

typedef struct course_mark {
    urto_vec2 point, tangent; /* of the track's spline */
    float height;
    float line;  /* how far to the left of `point` the racing line is */
    float speed; /* the most from which a car can brake for all that follows */
} course_mark;

typedef struct course {
    course_mark *marks; /* evenly spaced, from the start line */
    int count;
    float spacing;
    float room; /* how far a car's centre should go to either side */
} course;

/* False for lack of memory. */
bool course_create(course *self, const urto_track *track);
void course_release(course *self);

/* Any index: they go round the lap. */
static inline course_mark *course_at(const course *self, int index) {
    return &self->marks[(index % self->count + self->count) % self->count];
}

/* A point from a mark's own frame, where x is ahead and y to the left, and back. */
urto_vec2 course_to_world(const course_mark *mark, urto_vec2 local);
urto_vec2 course_to_local(const course_mark *mark, urto_vec2 point);

/* About how long a car takes from a standstill at one mark to another, at a share of their speeds.
 */
float course_time(const course *self, int from, int to, float pace);
/* The mark beside a body, which was beside `index` a moment ago. It counts on from lap to lap. */
int course_follow(const course *self, int index, urto_vec2 point, float elevation);

#endif
