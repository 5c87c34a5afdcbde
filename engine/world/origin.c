/* Shifting the origin, for worlds that outgrow the precision of a float. */
#include "engine/scene/bodies.h"
#include "engine/scene/component.h"
#include "engine/scene/pieces.h"
#include "engine/world/checks.h"

static void shift_body(scene *s, int index, vec2 shift) {
    body_record *self = edit_body(s, index);
    body_state *state = edit_state(s, index);
    vec2 behind = vec2_sub(state->start_center, state->center);
    place_origin(s, index, vec2_sub(urto_bodies_origin(s, index), shift));
    state->start_center = vec2_add(state->center, behind);
    self->target_position = vec2_sub(self->target_position, shift);
    /* Rounding may make or break a contact, which is no reason to wake. */
    if (!graph_is_awake(&s->links, index) && self->type == URTO_DYNAMIC)
        self->laid_to_rest = s->clock.steps + 1;
}

urto_status urto_world_shift_origin(urto_world *world, urto_vec2 new_origin) {
    call c = THIS_CALL(world);
    if (!check_world(&c) || !check_point(&c, "new_origin", new_origin))
        return c.status;
    scene *s = &world->s;
    float_mode callers = urto_float_mode_enter();
    for (int index = GROUND + 1; index < s->bodies.count; index++)
        if (is_live(body_at(s, index)->generation))
            shift_body(s, index, new_origin);
    for (int index = 0; index < s->pairs.count; index++)
        edit_contact(s, index)->point = vec2_sub(contact_at(s, index)->point, new_origin);
    for (int index = 0; index < s->colliders.count; index++) {
        collider_record *self = edit_collider(s, index);
        if (!is_live(self->generation))
            continue;
        if (self->body == GROUND)
            self->offset = vec2_sub(self->offset, new_origin);
        urto_pieces_update(s, index);
    }
    TELL_COMPONENTS(shift_origin, s, new_origin);
    urto_float_mode_leave(callers);
    return URTO_OK;
}
