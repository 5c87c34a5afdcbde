/* Putting a contact to the user's filter. */
#include "engine/base/checks.h"
#include "engine/stages/events/delivery.h"
#include "engine/stages/screening/screen.h"

/* Which of the two is `self`. */
static int own_side(const scene *s, const int pieces[2]) {
    const collider_record *a = collider_at(s, piece_at(s, pieces[0])->collider),
                          *b = collider_at(s, piece_at(s, pieces[1])->collider);
    return a->filter_contacts == b->filter_contacts ? b->serial < a->serial : b->filter_contacts;
}

static urto_contact_proposal propose(const scene *s, const encounter *moment,
                                     const surface_mix *mix) {
    const manifold *touch = moment->touch;
    const int *pieces = moment->pieces;
    int own = own_side(s, pieces), parts[2];
    vec2 point = manifold_point(touch, manifold_nearer(touch));
    if (fabsf(touch->separation[1] - touch->separation[0]) < s->tolerance.contact)
        point = vec2_scale(vec2_add(manifold_point(touch, 0), manifold_point(touch, 1)), 0.5f);
    for (int side = 0; side < 2; side++)
        parts[side] =
            urto_part_at(s, pieces[side], moment->frames[side],
                         vec2_add_scaled(point, touch->normal, side ? manifold_gap(touch) : 0),
                         moment->frames[!side].origin);
    return (urto_contact_proposal){
        .self = urto_side_of(s, piece_at(s, pieces[own])->collider),
        .other = urto_side_of(s, piece_at(s, pieces[!own])->collider),
        .self_part = parts[own],
        .other_part = parts[!own],
        .normal = own ? touch->normal : vec2_sub((vec2){0, 0}, touch->normal),
        .point = point,
        .separation = manifold_gap(touch),
        .approach_speed = moment->approach_speed,
        .enabled = true,
        .friction = mix->friction,
        .bounciness = mix->bounciness,
        .max_impulse = FLT_MAX,
    };
}

static void take_answer(call *c, const urto_contact_proposal *answer, surface_mix *mix) {
    if (check_range(c, "friction", answer->friction, 0, 1e12f))
        mix->friction = answer->friction;
    if (check_range(c, "bounciness", answer->bounciness, 0, 1))
        mix->bounciness = answer->bounciness;
    if (answer->max_impulse > FLT_MAX ||
        check_range(c, "max_impulse", answer->max_impulse, 0, FLT_MAX))
        mix->terms.most_impulse = min_float(answer->max_impulse, FLT_MAX);
}

bool urto_ask_filter(scene *s, const encounter *moment, surface_mix *mix) {
    if (!s->settings.contact_filter || !pieces_are_filtered(s, moment->pieces))
        return true;
    urto_contact_proposal proposal = propose(s, moment, mix);
    dispatcher *caller = s->caller;
    float_mode mode = enter_callback(caller);
    caller->is_filtering = true;
    s->settings.contact_filter(caller->world, &proposal, s->settings.contact_filter_context);
    take_answer(
        &(call){.context = urto_world_context(caller->world), .name = "urto_contact_filter_fn"},
        &proposal, mix);
    caller->is_filtering = false;
    leave_callback(caller, mode);
    return proposal.enabled;
}
