/* A track while it is being laid: a chain of nodes, from 1 to 1.5 apart, that are the control
 * points of a uniform cubic B-spline. That makes every join C2, in height as in plan. Curve i is
 * shaped by nodes i to i + 3, and runs from about node i + 1 to about node i + 2. A place on the
 * course is a curve's index plus the parameter within that curve. */
#ifndef URTO_COLLIDERS_TRACKS_COURSE_H
#define URTO_COLLIDERS_TRACKS_COURSE_H

#include "colliders/figures/dvec2.h"
#include "colliders/tracks/rules.h"
#include "engine/base/array.h"

#define NODES_PER_CURVE 4

typedef struct road_box {
    dvec2 center, axis, half_size;
} road_box;

typedef struct course_node {
    dvec2 point;
    road_box box; /* round the curve that begins with this node */
    double kink;  /* radians between the steps on either side, without sign */
    double height;
    bool pinned;      /* its height is settled: it is part of a bridge or of the starting grid */
    int next_in_cell; /* a curve, or NONE */
} course_node;

/* Of nodes or of curves, with both ends. */
typedef struct index_range {
    int first, last;
} index_range;

typedef struct course_bridge {
    dvec2 point;
    index_range earlier, later; /* curves */
} course_bridge;

/* The overlap that the newest curves are part of. */
typedef struct open_crossing {
    double earlier_from, earlier_to, later_from, later_to; /* places */
    int side; /* the later stretch goes to the earlier one's left (1) or right (-1); 0 for none */
} open_crossing;

/* All that it takes to go back to an earlier state. */
typedef struct course_end {
    int node_count, bridge_count;
    dvec2 point;
    double heading; /* radians, never wrapped */
    double length;  /* from node to node, which is no less than along the curves */
    open_crossing crossing;
} course_end;

typedef struct course {
    track_rules rules;
    course_node *nodes;
    course_bridge *bridges;
    int *cells; /* a square grid that wraps round: the newest curve in each cell, or NONE */
    int grid_side;
    size_t bytes;
    course_end end;
    int line;        /* the curve that begins at the start line */
    int curve_count; /* once the ends are joined; until then 0 */
} course;

bool urto_course_create(const urto_allocator *allocator, course *road, const track_rules *rules);
void urto_course_release(const urto_allocator *allocator, course *road);

/* Starts again, with a straight along +x from `behind` the start line to `ahead` of it. */
void urto_course_begin(course *road, int behind, int ahead);
/* Turns by `kink`, and goes straight on for a `distance` of 1, or of 2 or more. False if that is
 * too long for the lap or meets road that it cannot bridge: the course must then be rewound. */
bool urto_course_extend(course *road, double kink, double distance);
/* Joins the ends of a course that has come back to its first node. False as above. */
bool urto_course_join(course *road);
void urto_course_rewind(course *road, const course_end *earlier);

/* Of length 1. */
dvec2 urto_direction_of(double heading);

typedef struct course_sample {
    dvec2 point, velocity;
} course_sample;

course_sample urto_course_sample(const course *road, int curve, double t);

#endif
