/* Where a cast starts: in the open, touching surfaces, or inside something.
 *
 * A visitor that rests on a floor is sunk into it by a hair, and would run into the side of the
 * next tile. So each surface that it touches and does not go into is kept as a plane, and what
 * lies behind such a plane is out of its way. */
#ifndef URTO_SCENE_QUERIES_START_H
#define URTO_SCENE_QUERIES_START_H

#include "engine/scene/queries/cast.h"

typedef struct start_plane {
    int piece;   /* NONE when there is no such plane */
    vec2 normal; /* in the world */
    float depth; /* of the visitor behind it, at most */
} start_plane;

enum {
    /* The deepest of each kind on either hand; add 1 for the left hand. */
    PLANE_ALONG = 0,
    PLANE_AWAY = 2,
    PLANE_KINDS = 4,
    KNOWN_COLLIDERS = 16,
};

typedef struct cast_start {
    const cast *q;
    visitor v; /* a thin one is lifted onto the surface that it runs along */
    bool is_studied;
    bool touches; /* unless it does, none of the rest is set */
    start_plane planes[PLANE_KINDS];
    /* The piece of a moving body that a thin visitor starts on, or NONE. */
    int carrier;
    struct {
        int collider;
        bool contains;
    } known[KNOWN_COLLIDERS];
} cast_start;

static inline void start_begin(cast_start *start, const cast *q) {
    start->q = q;
    start->v = q->v;
    start->is_studied = start->touches = false;
}
void urto_start_study(cast_start *start);

/* Whether a piece's collider contains the start. It remembers the answer. */
bool urto_start_is_inside(cast_start *start, int piece_index);

typedef enum start_verdict {
    START_APART, /* only the travel can tell */
    START_FREE,  /* it goes along or away */
    START_BLOCKED,
} start_verdict;

/* For a piece whose collider does not contain the start. `normal` is in the piece's frame. */
start_verdict urto_start_judge(const cast_start *start, const piece_visit *at, separation apart,
                               vec2 *normal);

#endif
