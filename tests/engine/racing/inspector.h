/* Inspects a road from its vertices and triangles alone. It calls nothing of the library, so that
 * no fault of the generator's can hide itself. */
#ifndef URTO_TESTS_RACING_INSPECTOR_H
#define URTO_TESTS_RACING_INSPECTOR_H

#include <stdbool.h>

typedef struct point3 {
    double x, y, z;
} point3;

/* Vertices 2i and 2i + 1 are the left and right of row i. */
typedef struct road_mesh {
    point3 *vertices;
    int *indices;
    int vertex_count, triangle_count;
} road_mesh;

typedef struct road_order {
    double length, width, clearance, max_slope;
} road_order;

enum {
    ROAD_IS_OPEN = 1, /* it has a hole, or its ends do not meet */
    ROAD_KINKS = 2,   /* its heading jumps */
    ROAD_CREASES = 4, /* its height or its grade does */
    ROAD_MISSES_LENGTH = 8,
    ROAD_FOLDS = 16, /* or is pinched */
    ROAD_IS_STEEP = 32,
    ROAD_LACKS_CLEARANCE = 64,
    ROAD_IS_TIGHT = 128,
};

typedef struct road_report {
    unsigned faults;
    double length, steepest;
    bool has_bridge;
    double least_clearance; /* if it has */
} road_report;

road_report inspect_road(const road_mesh *mesh, road_order order);

/* The least gap in height wherever two triangles overlap in plan, or infinity if none do. An
 * overlap counts once it is `slack` deep. */
double least_clearance(const road_mesh *mesh, double slack);

static inline point3 from_to(point3 a, point3 b) {
    return (point3){b.x - a.x, b.y - a.y, b.z - a.z};
}
static inline double plan_cross(point3 a, point3 b) { return a.x * b.y - a.y * b.x; }
static inline point3 corner_of(const road_mesh *mesh, int triangle, int corner) {
    return mesh->vertices[mesh->indices[3 * triangle + corner]];
}

/* How a triangle's plane rises along x and along y. */
static inline point3 gradient_of(const road_mesh *mesh, int triangle) {
    point3 a = from_to(corner_of(mesh, triangle, 0), corner_of(mesh, triangle, 1)),
           b = from_to(corner_of(mesh, triangle, 0), corner_of(mesh, triangle, 2));
    double area = plan_cross(a, b);
    return (point3){(a.z * b.y - b.z * a.y) / area, (b.z * a.x - a.z * b.x) / area, 0};
}

#endif
