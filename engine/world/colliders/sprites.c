/* Polygon colliders from pixel masks. */
#include "colliders/masks/trace.h"
#include "engine/world/colliders/polygons.h"

urto_collider urto_add_mask(urto_world *world, urto_body body, const urto_collider_def *def,
                            const urto_mask *mask, const urto_trace_def *trace) {
    request r;
    urto_region *region = urto_request_begin(&r, THIS_CALL(world), world, body, def)
                              ? urto_trace(&r.c, mask, trace)
                              : NULL;
    urto_collider added = region ? urto_request_region(&r, "mask", region) : URTO_NO_COLLIDER;
    urto_region_destroy(region);
    return added;
}

urto_status urto_collider_set_mask(urto_world *world, urto_collider collider, const urto_mask *mask,
                                   const urto_trace_def *trace) {
    call c = THIS_CALL(world);
    int index;
    urto_region *region = find_collider(&c, collider, &index) ? urto_trace(&c, mask, trace) : NULL;
    if (region)
        urto_apply_region(&c, &world->s, index, "mask", region);
    urto_region_destroy(region);
    return c.status;
}
