/* Edge colliders from splines. */
#include "colliders/curves/spline.h"
#include "engine/world/colliders/definition.h"

urto_collider urto_add_spline(urto_world *world, urto_body body, const urto_collider_def *def,
                              const urto_spline *spline, float tolerance) {
    request r;
    if (!urto_request_begin(&r, THIS_CALL(world), world, body, def))
        return URTO_NO_COLLIDER;
    int count = urto_flatten_spline(&r.c, spline, tolerance, sink_into(NULL, IN_PLAN, 0));
    if (count == 1)
        urto_refuse(&r.c, URTO_ERROR_ARGUMENT, "spline flattens to a single point");
    if (count < 2)
        return URTO_NO_COLLIDER;

    const urto_allocator *allocator = &r.c.context->allocator;
    size_t size = (size_t)count * sizeof(vec2);
    vec2 *points = urto_allocate(allocator, size);
    if (!points) {
        refuse_for_memory(&r.c);
        return URTO_NO_COLLIDER;
    }
    urto_flatten_spline(&r.c, spline, tolerance, sink_into(points, IN_PLAN, count));
    r.shape.tables[TABLE_POINTS] = new_table(points, count);
    urto_collider added = urto_request_finish(&r, URTO_SHAPE_EDGE);
    urto_release(allocator, points, size);
    return added;
}
