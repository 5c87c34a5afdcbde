/* Making colliders, and reading their shapes back. */
#include "colliders/shapes/polygon.h"
#include "engine/scene/colliders.h"
#include "engine/world/colliders/definition.h"

#include <string.h>

/* In metres. */
#define SMALLEST_SIZE 1e-6f

urto_material urto_material_defaults(void) { return (urto_material){.friction = 0.4f}; }

urto_collider_def urto_collider_defaults(void) {
    return (urto_collider_def){.density = 1, .material = urto_material_defaults(), .enabled = true};
}

/* What every urto_add_ call is given. */
typedef struct request {
    call c;
    urto_world *world;
    int body;
    urto_collider_def def;
} request;

static bool begin(request *r, call c, urto_world *world, urto_body owner,
                  const urto_collider_def *def) {
    *r = (request){c, world, GROUND, def ? *def : urto_collider_defaults()};
    return check_world(&r->c) && (owner.id == 0 || find_body(&r->c, owner, &r->body)) &&
           check_point(&r->c, "offset", r->def.offset) &&
           check_signed(&r->c, "angle", r->def.angle) && check_density(&r->c, r->def.density) &&
           check_material(&r->c, &r->def.material) && check_layer(&r->c, "layer", r->def.layer);
}

static urto_collider finish(request *r, const blueprint *plan) {
    float_mode callers = urto_float_mode_enter();
    int index = urto_colliders_add(&r->world->s, r->body, &r->def, plan);
    urto_float_mode_leave(callers);
    return index != NONE || refuse_for_memory(&r->c) ? collider_handle(&r->world->s, index)
                                                     : URTO_NO_COLLIDER;
}

static bool check_size(request *r, const char *name, float size) {
    return check_range(&r->c, name, size, SMALLEST_SIZE * r->world->s.settings.units_per_meter,
                       URTO_MAX_LENGTH);
}

urto_collider urto_add_box(urto_world *world, urto_body body, const urto_collider_def *def,
                           float width, float height) {
    request r;
    if (!begin(&r, THIS_CALL(world), world, body, def) || !check_size(&r, "width", width) ||
        !check_size(&r, "height", height))
        return URTO_NO_COLLIDER;
    convex core = {.kind = CONVEX_BOX, .half = {width / 2, height / 2}};
    float x = core.half.x, y = core.half.y;
    const vec2 points[4] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    return finish(&r, &(blueprint){URTO_SHAPE_BOX, points, 4, .core = core});
}

urto_collider urto_add_circle(urto_world *world, urto_body body, const urto_collider_def *def,
                              float radius) {
    request r;
    if (!begin(&r, THIS_CALL(world), world, body, def) || !check_size(&r, "radius", radius))
        return URTO_NO_COLLIDER;
    return finish(&r, &(blueprint){URTO_SHAPE_CIRCLE, &(vec2){0, 0}, 1,
                                   .core = {.kind = CONVEX_CIRCLE, .radius = radius}});
}

urto_collider urto_add_capsule(urto_world *world, urto_body body, const urto_collider_def *def,
                               float width, float height) {
    request r;
    if (!begin(&r, THIS_CALL(world), world, body, def) || !check_size(&r, "width", width) ||
        !check_size(&r, "height", height))
        return URTO_NO_COLLIDER;
    float radius = min_float(width, height) / 2;
    vec2 half = {width / 2 - radius, height / 2 - radius},
         ends[2] = {vec2_sub((vec2){0, 0}, half), half};
    convex core = {
        .kind = width == height ? CONVEX_CIRCLE : CONVEX_BOX, .half = half, .radius = radius};
    return finish(&r, &(blueprint){URTO_SHAPE_CAPSULE, ends, 2, .core = core});
}

static urto_collider add_convex_polygon(request *r, const vec2 *points, int count,
                                        corner *scratch) {
    blueprint plan = {URTO_SHAPE_POLYGON, points, .point_count = count};
    float_mode callers = urto_float_mode_enter();
    polygon_fault fault = urto_polygon_build(points, count, scratch, &plan.core, &plan.core_origin);
    urto_float_mode_leave(callers);
    float smallest = SMALLEST_SIZE * r->world->s.settings.units_per_meter;
    if (fault == POLYGON_NOT_CONVEX)
        urto_refuse(&r->c, URTO_ERROR_ARGUMENT,
                    "points are not a convex outline: it has a dent, or crosses itself");
    else if (fault == POLYGON_NO_AREA ||
             2 * min_float(plan.core.half.x, plan.core.half.y) < smallest)
        urto_refuse(&r->c, URTO_ERROR_ARGUMENT, "points enclose no area");
    return r->c.status == URTO_OK ? finish(r, &plan) : URTO_NO_COLLIDER;
}

urto_collider urto_add_polygon(urto_world *world, urto_body body, const urto_collider_def *def,
                               const urto_vec2 *points, int count) {
    request r;
    if (!begin(&r, THIS_CALL(world), world, body, def) ||
        !urto_check_points(&r.c, "points", points, count, 3))
        return URTO_NO_COLLIDER;
    enum {
        FEW_POINTS = 32
    };
    corner small[2 * FEW_POINTS];
    if (count <= FEW_POINTS)
        return add_convex_polygon(&r, points, count, small);

    const urto_allocator allocator = world->context.allocator;
    size_t size = 2 * (size_t)count * sizeof(corner);
    corner *scratch = urto_allocate(&allocator, size);
    if (!scratch) {
        refuse_for_memory(&r.c);
        return URTO_NO_COLLIDER;
    }
    urto_collider added = add_convex_polygon(&r, points, count, scratch);
    urto_release(&allocator, scratch, size);
    return added;
}

urto_collider urto_add_edge(urto_world *world, urto_body body, const urto_collider_def *def,
                            const urto_vec2 *points, int count) {
    request r;
    if (!begin(&r, THIS_CALL(world), world, body, def) ||
        !urto_check_points(&r.c, "points", points, count, 2))
        return URTO_NO_COLLIDER;
    for (int i = 1; i < count; i++)
        if (urto_vec2_distance(points[0], points[i]) >=
            SMALLEST_SIZE * world->s.settings.units_per_meter)
            return finish(&r, &(blueprint){URTO_SHAPE_EDGE, points, .point_count = count});
    urto_refuse(&r.c, URTO_ERROR_ARGUMENT, "points are all in one place");
    return URTO_NO_COLLIDER;
}

urto_shape urto_collider_shape(const urto_world *world, urto_collider collider) {
    return (urto_shape)urto_read_collider(THIS_CALL(world), collider)->shape;
}

int urto_collider_points(const urto_world *world, urto_collider collider, urto_vec2 *points,
                         int capacity) {
    call c = THIS_CALL(world);
    int index;
    if (!find_collider(&c, collider, &index) || !urto_check_buffer(&c, "points", points, capacity))
        return -1;
    const collider_record *self = collider_at(&world->s, index);
    if (capacity > 0)
        memcpy(points, world->s.points.items + self->storage.first,
               (size_t)min_int(capacity, self->point_count) * sizeof *points);
    return self->point_count;
}

float urto_collider_radius(const urto_world *world, urto_collider collider) {
    int index;
    if (!find_collider(&THIS_CALL(world), collider, &index))
        return 0;
    return piece_state_at(&world->s, collider_at(&world->s, index)->first_piece)->radius;
}
