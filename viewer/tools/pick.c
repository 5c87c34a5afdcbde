#include "viewer/tools/pick.h"

#include "urto/urto.h"

#include <math.h>
#include <stdlib.h>

urto_body_type urto_viewer_collider_type(const urto_world *world, urto_collider collider) {
    urto_body body = urto_collider_body(world, collider);
    return body.id ? urto_body_type_of(world, body) : URTO_STATIC;
}

/* The kind of collider, and then the distance as a fraction of `reach`. */
static float unlikeliness(const urto_world *world, urto_collider collider, urto_vec2 at,
                          float reach) {
    urto_hit hit = {0};
    urto_collider_closest_point(world, collider, at, &hit);
    float solid = urto_viewer_collider_type(world, collider) == URTO_STATIC ? 2.0f : 0.0f;
    return (urto_collider_is_trigger(world, collider) ? 4.0f : solid) + hit.distance / reach;
}

/* Seen from far away, a crowd is within reach: then the nearest of it will do. */
static viewer_candidates gather(const urto_world *world, urto_vec2 at, float reach) {
    viewer_candidates found;
    urto_filter filter = urto_filter_defaults();
    filter.triggers = true;
    found.count = urto_overlap_shape(world, urto_figure_circle(at, reach), &filter, found.colliders,
                                     VIEWER_MAX_CANDIDATES);
    if (found.count < 0 || found.count > VIEWER_MAX_CANDIDATES) {
        urto_hit hit = {0};
        found.count = urto_closest_point(world, at, reach, NULL, &hit);
        found.colliders[0] = hit.collider;
    }
    return found;
}

static void sort(viewer_candidates *found, const urto_world *world, urto_vec2 at, float reach) {
    float ranks[VIEWER_MAX_CANDIDATES];
    for (int i = 0; i < found->count; i++) {
        urto_collider collider = found->colliders[i];
        float rank = unlikeliness(world, collider, at, reach);
        int place = i;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            ranks[place] = ranks[place - 1];
            found->colliders[place] = found->colliders[place - 1];
        }
        ranks[place] = rank;
        found->colliders[place] = collider;
    }
}

static bool is_disabled_near(const urto_world *world, urto_collider collider, urto_vec2 at,
                             float reach) {
    urto_body body = urto_collider_body(world, collider);
    if (urto_collider_enabled(world, collider) && (!body.id || urto_body_enabled(world, body)))
        return false;
    urto_vec2 min, max;
    return urto_collider_bounds(world, collider, &min, &max) &&
           fmaxf(fmaxf(min.x - at.x, at.x - max.x), fmaxf(min.y - at.y, at.y - max.y)) <= reach;
}

/* Queries do not see these. */
static void add_disabled(viewer_candidates *found, const urto_world *world, urto_vec2 at,
                         float reach) {
    int count = urto_world_colliders(world, NULL, 0);
    urto_collider *all = count > 0 ? malloc((size_t)count * sizeof *all) : NULL;
    if (!all)
        return;
    urto_world_colliders(world, all, count);
    for (int i = 0; i < count && found->count < VIEWER_MAX_CANDIDATES; i++)
        if (is_disabled_near(world, all[i], at, reach))
            found->colliders[found->count++] = all[i];
    free(all);
}

viewer_candidates urto_viewer_pick(const urto_world *world, urto_vec2 at, float reach,
                                   bool disabled) {
    if (!(fmaxf(fabsf(at.x), fabsf(at.y)) + reach < URTO_MAX_LENGTH))
        return (viewer_candidates){0};
    viewer_candidates found = gather(world, at, reach);
    sort(&found, world, at, reach);
    if (disabled)
        add_disabled(&found, world, at, reach);
    return found;
}

urto_collider urto_viewer_pick_next(const viewer_candidates *candidates, urto_collider current) {
    for (int i = 0; i + 1 < candidates->count; i++)
        if (candidates->colliders[i].id == current.id)
            return candidates->colliders[i + 1];
    return candidates->count > 0 ? candidates->colliders[0] : URTO_NO_COLLIDER;
}
