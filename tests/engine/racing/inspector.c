#include "tests/engine/racing/inspector.h"

#include <float.h>
#include <math.h>
#include <stddef.h>

#define LENGTH_TOLERANCE 0.05
#define LEAST_RADIUS 1.1 /* in widths */

/* How far rounding to floats may have moved a vertex. */
typedef struct rounding {
    double plan, height;
} rounding;

static int step_count(const road_mesh *mesh) { return mesh->vertex_count / 2 - 1; }
static double plan_length(point3 v) { return sqrt(v.x * v.x + v.y * v.y); }
static double plan_dot(point3 a, point3 b) { return a.x * b.x + a.y * b.y; }
static const point3 *row_of(const road_mesh *mesh, int row) {
    return &mesh->vertices[2 * (ptrdiff_t)row];
}

static rounding rounding_of(const road_mesh *mesh) {
    rounding most = {0, 0};
    for (int i = 0; i < mesh->vertex_count; i++) {
        point3 v = mesh->vertices[i];
        double plan = fabs(v.x) + fabs(v.y);
        most = (rounding){plan > most.plan ? plan : most.plan,
                          fabs(v.z) > most.height ? fabs(v.z) : most.height};
    }
    return (rounding){most.plan * (double)FLT_EPSILON, most.height * (double)FLT_EPSILON};
}

/* From the middle of one row to that of the next. Steps go round the lap. */
static point3 stride_of(const road_mesh *mesh, int step) {
    const point3 *row = row_of(mesh, (step + step_count(mesh)) % step_count(mesh));
    point3 left = from_to(row[0], row[2]), right = from_to(row[1], row[3]);
    return (point3){(left.x + right.x) / 2, (left.y + right.y) / 2, (left.z + right.z) / 2};
}

/* A bit for each of the step's four vertices that the triangle uses. */
static unsigned corners_used(const road_mesh *mesh, int step, int triangle) {
    unsigned used = 0;
    for (int corner = 0; corner < 3; corner++) {
        int offset = mesh->indices[3 * triangle + corner] - 2 * step;
        used |= offset >= 0 && offset < 4 ? 1U << offset : 16U;
    }
    return used;
}

/* Two triangles that share a diagonal fill every step. */
static bool is_whole(const road_mesh *mesh) {
    if (step_count(mesh) < 3 || mesh->triangle_count != 2 * step_count(mesh))
        return false;
    for (int step = 0; step < step_count(mesh); step++) {
        unsigned a = corners_used(mesh, step, 2 * step), b = corners_used(mesh, step, 2 * step + 1);
        if ((a | b) != 15 || ((a & b) != 6 && (a & b) != 9) || a == (a & b) || b == (a & b))
            return false;
    }
    return true;
}

static unsigned inspect_ends(const road_mesh *mesh) {
    unsigned faults = 0;
    for (int side = 0; side < 2; side++) {
        point3 gap = from_to(row_of(mesh, 0)[side], row_of(mesh, step_count(mesh))[side]);
        faults |= (gap.x != 0 || gap.y != 0 ? ROAD_IS_OPEN : 0U) | (gap.z != 0 ? ROAD_CREASES : 0U);
    }
    return faults;
}

/* A smooth road's turn and grade change little from step to step, while a kink is as sharp however
 * short the steps are. The limits are those of a road that takes one width to go from straight to a
 * radius of half its width, or from falling to climbing at its steepest. At the start line, where
 * the ends meet, there is no allowance but for rounding. */
static unsigned inspect_smoothness(const road_mesh *mesh, road_order order, rounding noise) {
    unsigned faults = 0;
    point3 before = stride_of(mesh, -2);
    double turn_before = 0;
    for (int step = -1; step < step_count(mesh); step++) {
        point3 stride = stride_of(mesh, step);
        double run = plan_length(stride), share = step == 0 ? 0 : run / order.width;
        double turn = atan2(plan_cross(before, stride), plan_dot(before, stride));
        double twist = step == 0 ? turn : turn - turn_before;
        double bend = stride.z / run - before.z / plan_length(before);
        if (step >= 0 && !(fabs(twist) <= 2 * share * share + 8 * noise.plan / run))
            faults |= ROAD_KINKS;
        if (step >= 0 && !(fabs(bend) <= 2 * share * order.max_slope + 8 * noise.height / run))
            faults |= ROAD_CREASES;
        if (!(fabs(turn) * LEAST_RADIUS * order.width <= run))
            faults |= ROAD_IS_TIGHT;
        before = stride;
        turn_before = turn;
    }
    return faults;
}

/* Both edges go forwards, both triangles face up, and the road keeps its width. */
static bool is_unfolded(const road_mesh *mesh, int step, double width, rounding noise) {
    const point3 *row = row_of(mesh, step);
    for (int side = 0; side < 2; side++) {
        point3 first = corner_of(mesh, 2 * step + side, 0);
        if (!(plan_dot(from_to(row[side], row[side + 2]), stride_of(mesh, step)) > 0) ||
            !(plan_cross(from_to(first, corner_of(mesh, 2 * step + side, 1)),
                         from_to(first, corner_of(mesh, 2 * step + side, 2))) > 0))
            return false;
    }
    return fabs(plan_length(from_to(row[0], row[1])) - width) <= 1e-5 * width + 2 * noise.plan;
}

road_report inspect_road(const road_mesh *mesh, road_order order) {
    if (!is_whole(mesh))
        return (road_report){.faults = ROAD_IS_OPEN};
    rounding noise = rounding_of(mesh);
    road_report report = {.faults = inspect_ends(mesh) | inspect_smoothness(mesh, order, noise)};
    for (int step = 0; step < step_count(mesh); step++) {
        point3 stride = stride_of(mesh, step);
        report.length += sqrt(plan_dot(stride, stride) + stride.z * stride.z);
        report.faults |= is_unfolded(mesh, step, order.width, noise) ? 0U : ROAD_FOLDS;
        for (int half = 0; half < 2; half++) {
            double slope = plan_length(gradient_of(mesh, 2 * step + half));
            report.steepest = slope > report.steepest ? slope : report.steepest;
        }
    }
    if (!(fabs(report.length - order.length) <= LENGTH_TOLERANCE * order.length))
        report.faults |= ROAD_MISSES_LENGTH;
    if (!(report.steepest <= order.max_slope))
        report.faults |= ROAD_IS_STEEP;
    report.least_clearance = least_clearance(mesh, noise.plan);
    report.has_bridge = isfinite(report.least_clearance);
    if (!(report.least_clearance >= order.clearance - 2 * noise.height))
        report.faults |= ROAD_LACKS_CLEARANCE;
    return report;
}
