/* Finding the floor under a body. It is a search of the trees and needs no pairs, so a floor can
 * meet nothing and still carry everything. */
#include "engine/scene/bodies.h"
#include "engine/scene/elevations/elevations.h"
#include "engine/scene/queries/visitor.h"

typedef struct floor_search {
    const scene *s;
    int body;
    visitor center;
    float distance;
    int collider; /* the best so far, or NONE */
    body_level level;
} floor_search;

/* With some tolerance, so that nothing slips between two floors that abut. */
static bool is_over(const floor_search *search, int piece_index) {
    piece_visit at;
    urto_visit_piece(&at, search->s, piece_index, &search->center);
    return urto_difference_separation(&at.d).gap <= search->s->tolerance.contact + at.d.slack;
}

static body_level level_on(const scene *s, int collider_index, vec2 point) {
    const collider_record *self = collider_at(s, collider_index);
    urto_floor surface = level_of(s, collider_index).surface;
    transform holder = {urto_bodies_origin(s, self->body), state_at(s, self->body)->axis};
    transform frame =
        transform_compose(holder, (transform){self->offset, urto_axis_of(self->angle)});
    float rise = vec2_dot(surface.slope, vec2_unrotate(vec2_sub(point, frame.origin), frame.axis));
    float elevation = body_at(s, self->body)->level.elevation + surface.elevation + rise;
    return (body_level){clamp_float(elevation, -URTO_MAX_LENGTH, URTO_MAX_LENGTH), surface.headroom,
                        false};
}

/* Of two equally near, the lower collider wins, so that nothing depends on a tree's shape. */
static void consider_piece(void *context, int piece_index) {
    floor_search *search = context;
    const scene *s = search->s;
    const piece *self = piece_at(s, piece_index);
    if (!is_floor(s, self->collider) || self->body == search->body || !is_over(search, piece_index))
        return;
    body_level from = body_at(s, search->body)->level,
               to = level_on(s, self->collider, search->center.frame.origin);
    float climb = to.elevation - from.elevation, reach = to.headroom / 2 + search->distance;
    bool may_drop = from.headroom > 0;
    if (climb > reach || (climb < -reach && !may_drop))
        return;
    float best = fabsf(search->level.elevation - from.elevation);
    if (search->collider == NONE || fabsf(climb) < best ||
        (fabsf(climb) == best && self->collider < search->collider)) {
        search->collider = self->collider;
        search->level = to;
    }
}

void urto_floors_carry(scene *s, int body_index, float distance) {
    const body_record *self = body_at(s, body_index);
    if ((s->elevations.floor_count == 0 && self->level.headroom == 0) || self->type == URTO_STATIC)
        return;
    floor_search search = {s, body_index, point_visitor(state_at(s, body_index)->center), distance,
                           .collider = NONE};
    urto_visit_box(s, bounds_grown(visitor_bounds(&search.center), s->tolerance.contact),
                   consider_piece, &search);
    if (search.collider != NONE || self->level.headroom > 0)
        urto_elevations_set_body(s, body_index, search.level);
}

void urto_floors_land(scene *s, int body_index) {
    urto_floors_carry(s, body_index, body_at(s, body_index)->level.is_held ? 0 : FLT_MAX);
}

static bool is_any_floor_edited(const scene *s) {
    for (int i = 0; s->elevations.floor_count > 0 && i < s->edited.members.count; i++)
        if (is_floor(s, piece_at(s, s->edited.members.items[i])->collider))
            return true;
    return false;
}

void urto_floors_follow_edits(scene *s) {
    if (!s->elevations.floors_changed && !is_any_floor_edited(s))
        return;
    s->elevations.floors_changed = false;
    for (int index = GROUND + 1; index < s->bodies.count; index++)
        if (is_live(body_at(s, index)->generation))
            urto_floors_carry(s, index, 0);
}

void urto_floors_follow_bodies(scene *s) {
    const int_array *awake = &s->links.awake_bodies.members;
    for (int i = 0; s->elevations.floor_count > 0 && i < awake->count; i++) {
        const body_state *state = state_at(s, awake->items[i]);
        urto_floors_carry(s, awake->items[i],
                          vec2_length(vec2_sub(state->center, state->start_center)));
    }
}
