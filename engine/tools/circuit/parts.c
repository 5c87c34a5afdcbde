#include "engine/tools/circuit/parts.h"

/* As shares of the margin: how much one wall may climb, how far it reaches below its foot, how far
 * a checkpoint reaches each way, and how far a floor may be from the road. */
#define WALL_CLIMB 0.2f
#define WALL_FOOTING 0.25f
#define CHECKPOINT_REACH 0.4f
#define FLOOR_ERROR 0.005f

#define CHECKPOINT_THICKNESS 0.04f /* in widths */

enum {
    LEFT,
    RIGHT,
    MOST_FLOOR_ROWS = 32
};

static float height_of(const circuit_plan *plan, int row) {
    return plan->road->vertices[2 * (size_t)row].z;
}

static vec2 edge_of(const circuit_plan *plan, int row, int side) {
    urto_vec3 vertex = plan->road->vertices[2 * row + side];
    return (vec2){vertex.x, vertex.y};
}

static vec2 middle_of(const circuit_plan *plan, int row) {
    return urto_vec2_lerp(edge_of(plan, row, LEFT), edge_of(plan, row, RIGHT), 0.5f);
}

/* Half way through the wall. */
static vec2 wall_point(const circuit_plan *plan, int row, int side) {
    vec2 edge = edge_of(plan, row, side), across = vec2_sub(edge, edge_of(plan, row, !side));
    return vec2_add_scaled(edge, across, plan->def.wall_thickness / 2);
}

bool urto_circuit_add_checkpoints(const circuit_plan *plan) {
    int count = plan->def.checkpoint_count;
    urto_collider_def def = urto_collider_defaults();
    def.is_trigger = true;
    def.layer = plan->def.checkpoint_layer;
    for (int i = 0; i < count; i++) {
        float share = (float)i / (float)count, width = plan->shape.width;
        urto_station at = urto_track_station(plan->track, share * urto_track_length(plan->track));
        int row = (int)(share * (float)(plan->road->row_count - 1));
        float reach = CHECKPOINT_REACH * plan->margins.items[row];
        def.offset = at.point;
        def.angle = at.heading;
        def.elevation_range = (urto_elevation_range){at.height - reach, at.height + reach};
        if (!urto_add_box(plan->world, plan->body, &def, CHECKPOINT_THICKNESS * width, width).id)
            return false;
    }
    return true;
}

/* Rows `first` to `last`, with their extremes of height and their least margin. */
typedef struct run {
    int first, last;
    float low, high, margin;
} run;

static run lengthen(const circuit_plan *plan, run rows) {
    rows.last++;
    rows.low = min_float(rows.low, height_of(plan, rows.last));
    rows.high = max_float(rows.high, height_of(plan, rows.last));
    rows.margin = min_float(rows.margin, plan->margins.items[rows.last]);
    return rows;
}

typedef bool run_test(const circuit_plan *plan, run rows);

/* It has two rows at least, whether they fit or not. */
static run longest_run(const circuit_plan *plan, int first, run_test *fits) {
    float height = height_of(plan, first);
    run rows = lengthen(plan, (run){first, first, height, height, plan->margins.items[first]});
    while (rows.last + 1 < plan->road->row_count && fits(plan, lengthen(plan, rows)))
        rows = lengthen(plan, rows);
    return rows;
}

static bool fits_one_wall(const circuit_plan *plan, run rows) {
    (void)plan;
    return rows.high - rows.low <= WALL_CLIMB * rows.margin;
}

static bool add_wall(const circuit_plan *plan, run rows, int side) {
    urto_collider_def def = urto_collider_defaults();
    def.radius = plan->def.wall_thickness * plan->shape.width / 2;
    def.material = plan->def.wall_material;
    def.layer = plan->def.wall_layer;
    def.elevation_range =
        (urto_elevation_range){rows.low - WALL_FOOTING * rows.margin, rows.high + rows.margin};
    int count = 0;
    for (int row = rows.first; row <= rows.last; row++)
        plan->points.items[count++] = wall_point(plan, row, side);
    return urto_add_edge(plan->world, plan->body, &def, plan->points.items, count).id != 0;
}

bool urto_circuit_add_walls(const circuit_plan *plan) {
    for (run rows = {0}; rows.last + 1 < plan->road->row_count;) {
        rows = longest_run(plan, rows.last, fits_one_wall);
        if (!add_wall(plan, rows, LEFT) || !add_wall(plan, rows, RIGHT))
            return false;
    }
    return true;
}

/* The plane through the middles of the first and last rows, from the first. */
static urto_floor floor_of(const circuit_plan *plan, run rows) {
    vec2 chord = vec2_sub(middle_of(plan, rows.last), middle_of(plan, rows.first));
    float height = height_of(plan, rows.first), rise = height_of(plan, rows.last) - height;
    return (urto_floor){height, vec2_scale(chord, rise / vec2_dot(chord, chord)), rows.margin};
}

static bool is_level_after(const circuit_plan *plan, int row) {
    return height_of(plan, row) == height_of(plan, row + 1);
}

static bool fits_one_floor(const circuit_plan *plan, run rows) {
    /* A floor that went right round a short track would meet itself. */
    if (rows.last - rows.first > min_int(MOST_FLOOR_ROWS, plan->road->row_count / 4))
        return false;
    /* The foot of a ramp must not tilt the level road beside it, however little. */
    if (is_level_after(plan, rows.first) != is_level_after(plan, rows.last - 1))
        return false;
    urto_floor plane = floor_of(plan, rows);
    vec2 origin = middle_of(plan, rows.first);
    for (int row = rows.first; row <= rows.last; row++) {
        for (int side = LEFT; side <= RIGHT; side++) {
            float rise = vec2_dot(plane.slope, vec2_sub(edge_of(plan, row, side), origin));
            if (fabsf(plane.elevation + rise - height_of(plan, row)) > FLOOR_ERROR * rows.margin)
                return false;
        }
    }
    return true;
}

static bool add_floor(const circuit_plan *plan, run rows) {
    urto_collider_def def = urto_collider_defaults();
    def.offset = middle_of(plan, rows.first);
    def.is_trigger = true;
    def.layer = plan->def.checkpoint_layer;
    def.exclude_layers = UINT64_MAX;
    int count = 0;
    for (int row = rows.first; row <= rows.last; row++)
        plan->points.items[count++] = vec2_sub(wall_point(plan, row, RIGHT), def.offset);
    for (int row = rows.last; row >= rows.first; row--)
        plan->points.items[count++] = vec2_sub(wall_point(plan, row, LEFT), def.offset);
    urto_collider slab = urto_add_polygon(plan->world, plan->body, &def, plan->points.items, count);
    urto_floor plane = floor_of(plan, rows);
    return slab.id != 0 && urto_collider_set_floor(plan->world, slab, &plane) == URTO_OK;
}

bool urto_circuit_add_floors(const circuit_plan *plan) {
    for (run rows = {0}; rows.last + 1 < plan->road->row_count;) {
        rows = longest_run(plan, rows.last, fits_one_floor);
        if (!add_floor(plan, rows))
            return false;
    }
    return true;
}
