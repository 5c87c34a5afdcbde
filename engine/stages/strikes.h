/* The moments in a step at which followed pieces met. The final poses cannot tell of these. */
#ifndef URTO_STAGES_STRIKES_H
#define URTO_STAGES_STRIKES_H

#include "colliders/contact/manifold.h"
#include "engine/scene/scene.h"

/* A pair of pieces in touch, as the first sees the second. */
typedef struct touch_report {
    int pieces[2];
    int first_collider; /* known still, when a callback has had the pieces replaced */
    vec2 normal;        /* from the first towards the second */
    int point_count;
    struct {
        vec2 point;
        vec2 relative_velocity; /* the second's less the first's, before any push */
        float separation, impulse, friction_impulse;
        int parts[2];
    } points[2];
} touch_report;

typedef struct strike {
    touch_report touch;
    float time;
    float speed; /* of approach, where it pushed */
    bool is_trigger;
    bool was_swept, bounced;
    int meeting;
    int next;   /* in its meeting, by time */
    int impact; /* the first of the strikes that make one impact with it */
} strike;

typedef ARRAY_OF(strike) strike_list;

/* Fills in `first_collider` and the parts, for pieces that are in `frames`. */
void urto_name_parts(const scene *s, const transform frames[2], touch_report *report);

/* For lack of memory, it starves the scene instead. */
void urto_strikes_add(strike_list *strikes, scene *s, const strike *moment);
/* Adds the contacts that the last solve began to push on. Their manifolds must be as it saw them.
 */
void urto_strikes_add_solved(strike_list *strikes, scene *s);

/* A pair's contact as it now is, with the impulses of the last solve. */
void urto_report_pair(const scene *s, int pair_index, touch_report *report);

#endif
