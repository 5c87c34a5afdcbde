/* What a bound is fitted to: bare points, or the corners of a compound shape's parts. */
#ifndef URTO_COLLIDERS_FIGURES_CLOUD_H
#define URTO_COLLIDERS_FIGURES_CLOUD_H

#include "colliders/figures/ball.h"
#include "colliders/figures/core.h"
#include "colliders/figures/hull.h"

/* One of the two arrays is NULL. No part is a line. */
typedef struct cloud {
    const vec2 *points;
    const urto_figure *parts;
    int count;
} cloud;

/* A least and a greatest corner, radii included. */
typedef struct extent {
    dvec2 min, max;
} extent;

#define NO_EXTENT ((extent){{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}})

static inline void extend_to_disc(extent *box, dvec2 center, double radius) {
    box->min = dvec2_min(box->min, dvec2_sub(center, (dvec2){radius, radius}));
    box->max = dvec2_max(box->max, dvec2_add(center, (dvec2){radius, radius}));
}

/* As seen from `origin`, with x along `heading`. */
extent urto_cloud_extent(const cloud *shape, dvec2 origin, dvec2 heading);
urto_figure urto_cloud_rect(const cloud *shape);

int urto_cloud_ball_count(const cloud *shape);
void urto_cloud_add_balls(const cloud *shape, ball_set *balls);

/* The most points that urto_cloud_wrap adds. */
int urto_cloud_hull_capacity(const cloud *shape);
void urto_cloud_wrap(const cloud *shape, hull_builder *hull);

#endif
