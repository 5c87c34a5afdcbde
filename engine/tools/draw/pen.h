/* One drawing in progress, and the marks that it is made of. Sizes of marks are in pixels. */
#ifndef URTO_TOOLS_DRAW_PEN_H
#define URTO_TOOLS_DRAW_PEN_H

#include "engine/base/checks.h"
#include "engine/scene/scene.h"
#include "urto/draw.h"

/* The most points that go to the drawer at once. */
enum {
    MOST_DRAWN_POINTS = 64
};

typedef struct pen {
    const urto_world *world;
    const scene *s;
    urto_draw_def def;
    urto_drawer drawer;
    bounds view; /* with room for outlines and marks */
    float pixel;
} pen;

#define NO_COLOR ((urto_color){0, 0, 0, 0})

bool urto_check_draw_def(call *c, const urto_draw_def *def);
/* Checks all but the world. `def` may be NULL. */
bool urto_pen_begin(call *c, const urto_draw_def *def, const urto_drawer *drawer, pen *p);

static inline urto_color faded(urto_color color, float share) {
    color.alpha = (uint8_t)((float)color.alpha * share);
    return color;
}

static inline void pen_line(const pen *p, vec2 from, vec2 to, urto_color color) {
    p->drawer.line(from, to, color, p->drawer.context);
}

static inline void pen_fill(const pen *p, const vec2 *points, int count, urto_color color) {
    if (p->drawer.fill && color.alpha > 0 && count > 2)
        p->drawer.fill(points, count, color, p->drawer.context);
}

static inline bool pen_sees(const pen *p, vec2 center, float reach) {
    return bounds_overlap(p->view, bounds_around(center, (vec2){reach, reach}));
}

/* A sector, from the end of `arm` and anticlockwise through `turn`. Only its arc is outlined. */
void urto_pen_sector(const pen *p, vec2 center, vec2 arm, float turn, urto_color fill,
                     urto_color outline);
/* As urto_drawer's `shape`, for anticlockwise points. */
void urto_pen_shape(const pen *p, const vec2 *points, int count, float radius, urto_color fill,
                    urto_color outline);
void urto_pen_dot(const pen *p, vec2 at, float radius, urto_color color);
/* A V whose tip is at `tip`, pointing along a unit vector. */
void urto_pen_chevron(const pen *p, vec2 tip, vec2 direction, urto_color color);
void urto_pen_arrow(const pen *p, vec2 from, vec2 to, urto_color color);

/* Where a body is drawn. */
transform urto_pen_body_frame(const pen *p, int body_index);

/* The angle from one unit vector to another, -pi to pi. */
static inline float turn_between(vec2 from, vec2 to) {
    return urto_atan2(vec2_cross(from, to), vec2_dot(from, to));
}

/* The unit normal on the right of a step, which faces out of an anticlockwise ring. */
static inline vec2 right_of(vec2 from, vec2 to) {
    return urto_vec2_normalize((vec2){to.y - from.y, from.x - to.x});
}

#endif
