/* The spline scene's state. It keeps the spline as plain points, which the timeline can copy, and
 * makes a urto_spline of them whenever it needs one. */
#ifndef VIEWER_SCENES_SPLINE_MODEL_H
#define VIEWER_SCENES_SPLINE_MODEL_H

#include "viewer/scenes/scene.h"

enum {
    SPLINE_FEWEST_CURVES = 3,
    SPLINE_MOST_CURVES = 16,
    SPLINE_BALLS = 5,
};

/* The controls. */
enum {
    SPLINE_ALL_JOINS,
    SPLINE_PICKED_JOIN,
    SPLINE_CURVES,
    SPLINE_CLOSED,
    SPLINE_SHOW,
    SPLINE_STRIP,
};
/* The choice after the three continuities, and the choices of what to show. */
enum {
    SPLINE_MIXED = 3
};
enum {
    SPLINE_COMB,
    SPLINE_ARROWS
};

typedef struct spline_state {
    urto_vec2 points[3 * SPLINE_MOST_CURVES + 1];
    urto_continuity joins[SPLINE_MOST_CURVES + 1];
    int curves;
    bool is_closed;
    int picked;     /* a control point */
    urto_vec2 grip; /* from the pointer to that point, in a drag */
    urto_vec2 pointer;
    bool has_pointer;
    urto_collider edge;
    urto_body balls[SPLINE_BALLS];
} spline_state;

static inline int spline_picked_anchor(const spline_state *state) {
    int anchor = (state->picked + 1) / 3;
    return state->is_closed && anchor == state->curves ? 0 : anchor;
}
static inline bool spline_is_join(const spline_state *state, int anchor) {
    return state->is_closed || (anchor > 0 && anchor < state->curves);
}

/* For the caller to destroy; NULL on failure. */
urto_spline *spline_thaw(const viewer_scene *scene);
/* Takes an edited spline into the state, the collider and the controls, and destroys it. */
void spline_freeze(viewer_scene *scene, urto_spline *spline);
void spline_set_controls(viewer_scene *scene);

void spline_draw_under(const viewer_scene *scene, viewer_sketch *sketch);
void spline_draw_over(const viewer_scene *scene, viewer_sketch *sketch);
void spline_status(const viewer_scene *scene, char *text, size_t capacity);

#endif
