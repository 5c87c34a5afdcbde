/* Reading a collider's shape back. */
#include "engine/scene/shapes/plans.h"
#include "engine/scene/shapes/tile_blocks.h"
#include "engine/world/colliders/definition.h"

static const shape_settings *read_settings(call c, urto_collider handle) {
    static const shape_settings nothing = {0};
    int index;
    return find_collider(&c, handle, &index) ? &shape_at(&c.world->s, index)->settings : &nothing;
}

/* Defines urto_collider_<name>. */
#define GETTER(type, name, field)                                                                  \
    type urto_collider_##name(const urto_world *world, urto_collider collider) {                   \
        return read_settings(THIS_CALL(world), collider)->field;                                   \
    }

GETTER(urto_shape, shape, kind)
GETTER(urto_vec2, scale, scale)
GETTER(urto_edge_side, solid_side, solid_side)
GETTER(urto_vec2, one_way, one_way)
GETTER(float, one_way_slope, one_way_slope)

urto_vec2 urto_collider_size(const urto_world *world, urto_collider collider) {
    const shape_settings *settings = read_settings(THIS_CALL(world), collider);
    return settings->kind == URTO_SHAPE_CIRCLE ? (vec2){2 * settings->radius, 2 * settings->radius}
                                               : settings->size;
}

float urto_collider_radius(const urto_world *world, urto_collider collider) {
    const shape_settings *settings = read_settings(THIS_CALL(world), collider);
    return settings->kind == URTO_SHAPE_CAPSULE ? min_float(settings->size.x, settings->size.y) / 2
                                                : settings->radius;
}

int urto_collider_points(const urto_world *world, urto_collider collider, urto_vec2 *points,
                         int capacity) {
    call c = THIS_CALL(world);
    int index;
    if (!find_collider(&c, collider, &index) || !urto_check_buffer(&c, "points", points, capacity))
        return -1;
    blueprint shape = urto_blueprint_of(&world->s, index);
    table given = shape.tables[TABLE_POINTS];
    if (urto_tables_size(&shape) > 0)
        return urto_copy_out(points, capacity, given.items, given.count, sizeof *points);
    vec2 high = urto_simple_core(&shape.settings, (vec2){1, 1}).half,
         low = vec2_sub((vec2){0, 0}, high);
    const vec2 corners[4] = {low, {high.x, low.y}, high, {low.x, high.y}}, ends[2] = {low, high};
    table own = shape.settings.kind == URTO_SHAPE_BOX
                    ? new_table(corners, 4)
                    : new_table(ends, shape.settings.kind == URTO_SHAPE_CAPSULE ? 2 : 1);
    return urto_copy_out(points, capacity, own.items, own.count, sizeof *points);
}

int urto_collider_ring_sizes(const urto_world *world, urto_collider collider, int *sizes,
                             int capacity) {
    call c = THIS_CALL(world);
    int index;
    if (!find_collider(&c, collider, &index) || !urto_check_buffer(&c, "sizes", sizes, capacity))
        return -1;
    table rings = urto_blueprint_of(&world->s, index).tables[TABLE_RING_SIZES];
    return urto_copy_out(sizes, capacity, rings.items, rings.count, sizeof *sizes);
}

static int part_count(const blueprint *shape) {
    int count = shape->tables[TABLE_POINTS].count + shape->tables[TABLE_CELLS].count;
    return shape->settings.kind == URTO_SHAPE_EDGE ? count - 1 : max_int(count, 1);
}

urto_material urto_collider_part_material(const urto_world *world, urto_collider collider,
                                          int part) {
    call c = THIS_CALL(world);
    int index;
    if (!find_collider(&c, collider, &index))
        return (urto_material){0};
    blueprint shape = urto_blueprint_of(&world->s, index);
    if (!urto_check_integer(&c, "part", part, 0, part_count(&shape) - 1))
        return (urto_material){0};
    const part_material *materials = shape.tables[TABLE_MATERIALS].items;
    if (shape.tables[TABLE_MATERIALS].count > 0 && materials[part].is_set)
        return materials[part].material;
    const uint32_t *cells = shape.tables[TABLE_CELLS].items;
    if (shape.tables[TABLE_CELLS].count > 0 && kind_of_cell(&shape, cells[part])->has_material)
        return kind_of_cell(&shape, cells[part])->material;
    return collider_at(&world->s, index)->material;
}
