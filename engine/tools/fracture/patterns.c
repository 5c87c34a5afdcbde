/* Where the cracks run: along one line, or between the Voronoi cells of scattered sites. */
#include "engine/base/hash.h"
#include "engine/tools/fracture/fracture.h"
#include "urto/body.h"

/* Each other site can add one corner to the box that a cell starts as. */
#define MOST_CELL_CORNERS (URTO_MAX_SHATTER_CELLS + 4)
/* Darts thrown for a site on the body, before one beside it will do. */
#define MOST_DARTS 64
/* Keeps the outer sides of the cells clear of the body's own, as a share of its size. */
#define MARGIN_SHARE 0.25f

static vec2 to_body(const fracture *self, vec2 point) {
    return urto_pose_to_local(urto_body_pose(self->world, self->body), point);
}

static bool add_side(fracture *self, vec2 from, vec2 to, int side) {
    for (int i = 0; i < self->solids.count; i++) {
        urto_region *sides[2];
        if (urto_region_slice(self->c.context, self->solids.items[i].region, from, to, &sides[0],
                              &sides[1]) != URTO_OK)
            return false;
        urto_region_destroy(sides[1 - side]);
        if (!urto_fracture_keep(self, sides[side]) ||
            !urto_fracture_add_shards(self, i, side, sides[side]))
            return false;
    }
    return true;
}

bool urto_fracture_slice(fracture *self, vec2 from, vec2 to) {
    from = to_body(self, from);
    to = to_body(self, to);
    return add_side(self, from, to, 0) && add_side(self, from, to, 1);
}

/* From 0 up to 1. */
static float draw_share(uint64_t *state) {
    mix(state, UINT64_C(0xD1B54A32D192ED03));
    uint64_t bits = *state;
    mix(&bits, 1);
    return (float)(bits >> 40) / (float)(1 << 24);
}

static vec2 draw_point_on_body(const fracture *self, uint64_t *state) {
    vec2 size = vec2_sub(self->box.max, self->box.min), point = {0, 0};
    for (int dart = 0; dart < MOST_DARTS; dart++) {
        point.x = self->box.min.x + size.x * draw_share(state);
        point.y = self->box.min.y + size.y * draw_share(state);
        for (int i = 0; i < self->solids.count; i++)
            if (urto_region_contains(self->c.context, self->solids.items[i].region, point))
                return point;
    }
    return point;
}

/* Returns how many, all different. */
static int scatter_sites(const fracture *self, vec2 blow, const urto_shatter_def *def,
                         vec2 *sites) {
    blow.x = clamp_float(blow.x, self->box.min.x, self->box.max.x);
    blow.y = clamp_float(blow.y, self->box.min.y, self->box.max.y);
    uint64_t state = def->seed;
    int count = 0;
    for (int i = 0; i < def->cells; i++) {
        vec2 point = draw_point_on_body(self, &state);
        sites[count] = urto_vec2_lerp(point, blow, def->focus * draw_share(&state));
        int twin = 0;
        while (!vec2_equal(sites[twin], sites[count]))
            twin++;
        count += twin == count;
    }
    return count;
}

typedef struct cell_shape {
    vec2 corners[MOST_CELL_CORNERS];
    int count;
} cell_shape;

static void add_corner(cell_shape *cell, vec2 point) {
    if (cell->count < MOST_CELL_CORNERS)
        cell->corners[cell->count++] = point;
}

static void keep_nearer_half(cell_shape *cell, vec2 site, vec2 rival) {
    vec2 middle = vec2_scale(vec2_add(site, rival), 0.5f), outwards = vec2_sub(rival, site);
    const cell_shape whole = *cell;
    cell->count = 0;
    for (int i = 0; i < whole.count; i++) {
        vec2 from = whole.corners[i], to = whole.corners[(i + 1) % whole.count];
        float from_past = vec2_dot(vec2_sub(from, middle), outwards),
              to_past = vec2_dot(vec2_sub(to, middle), outwards);
        if (from_past <= 0)
            add_corner(cell, from);
        if ((from_past < 0 && to_past > 0) || (from_past > 0 && to_past < 0))
            add_corner(cell, urto_vec2_lerp(from, to, from_past / (from_past - to_past)));
    }
}

static bool add_cell(fracture *self, const vec2 *sites, int site_count, int index) {
    bounds box = bounds_grown(self->box, MARGIN_SHARE * bounds_half_perimeter(self->box));
    cell_shape cell = {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, 4};
    for (int i = 0; i < site_count; i++)
        if (i != index)
            keep_nearer_half(&cell, sites[index], sites[i]);
    const urto_region cutter = {&(urto_outline){cell.corners, &cell.count, 1}, 1};
    for (int i = 0; cell.count >= 3 && i < self->solids.count; i++) {
        urto_region *parts =
            urto_region_intersection(self->c.context, self->solids.items[i].region, &cutter);
        if (!urto_fracture_keep(self, parts) || !urto_fracture_add_shards(self, i, index, parts))
            return false;
    }
    return true;
}

bool urto_fracture_shatter(fracture *self, vec2 point, const urto_shatter_def *def) {
    if (self->point_count > URTO_MAX_POINTS / def->cells)
        return urto_refuse(&self->c, URTO_ERROR_LIMIT,
                           "cells times the body's %d points is more than %d", self->point_count,
                           URTO_MAX_POINTS);
    vec2 sites[URTO_MAX_SHATTER_CELLS];
    int count = scatter_sites(self, to_body(self, point), def, sites);
    for (int i = 0; i < count; i++)
        if (!add_cell(self, sites, count, i))
            return false;
    return true;
}
