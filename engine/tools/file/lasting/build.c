/* From the rows of the lasting part to a world. Bodies stay static and disabled until they have
 * all their colliders, so that each is weighed and placed once. */
#include "dynamics/solver/tiers.h"
#include "engine/base/sort.h"
#include "engine/scene/bodies.h"
#include "engine/scene/filter.h"
#include "engine/scene/listeners.h"
#include "engine/scene/sleep.h"
#include "engine/tools/file/lasting/lasting.h"
#include "engine/world/bodies/definition.h"
#include "engine/world/settings.h"

static bool take_settings(loading *load, const lasting_part *part) {
    note_place(load, "world", NONE);
    if (part->world.count != 1)
        return refuse_as_damaged(load, "there must be one row");
    const world_row *row = part->world.items;
    if (!urto_check_settings(&load->c, &row->settings))
        return false;
    scene *s = load->s;
    urto_listeners_set_recording(s, row->settings.record_events);
    s->settings = row->settings;
    s->tolerance = tolerances_for(s->settings.units_per_meter);
    s->clock = row->clock;
    urto_bodies_update_mass(s, GROUND);
    return true;
}

static bool take_layer(loading *load, const layer_row *row, int layer) {
    if (!check_layer(&load->c, "layer", layer))
        return false;
    load->s->layers.collides[layer] = row->collides;
    return row->name[0] == '\0' || urto_layer_add(load->world, row->name) == layer ||
           refuse_as_damaged(load, "name is out of place");
}

static bool is_mutual(loading *load, int layer) {
    const uint64_t *collides = load->s->layers.collides;
    for (int other = 0; other < URTO_MAX_LAYERS; other++)
        if ((collides[layer] >> other ^ collides[other] >> layer) & 1)
            return refuse_as_damaged(load, "collides is not mutual");
    return true;
}

static bool check_motion(loading *load, const body_row *row) {
    const urto_body_def *def = &row->def;
    bool takes_steps = def->enabled && def->type != URTO_STATIC && def->awake;
    bool is_moving = !vec2_is_zero(def->velocity) || def->angular_velocity != 0;
    if (is_moving && (def->type == URTO_STATIC || (def->enabled && !def->awake)))
        return refuse_as_damaged(load, "it has a velocity, but is static or asleep");
    return takes_steps || !(row->has_target_position || row->has_target_angle) ||
           refuse_as_damaged(load, "it has a target, but is not awake");
}

static bool park_body(loading *load, const body_row *row) {
    urto_body_def parked = row->def;
    parked.type = URTO_STATIC;
    parked.enabled = false;
    parked.awake = true;
    parked.position = parked.velocity = (vec2){0, 0};
    parked.angular_velocity = 0;
    return check_body_type(&load->c, row->def.type) && check_motion(load, row) &&
           urto_body_create(load->world, &parked).id == row->handle &&
           (row->inertia == 0 ||
            urto_body_set_inertia(load->world, (urto_body){row->handle}, row->inertia) == URTO_OK);
}

static void launch_body(scene *s, const body_row *row) {
    int index = key_low(row->handle);
    body_record *self = edit_body(s, index);
    body_state *state = edit_state(s, index);
    self->type = row->def.type;
    self->kinematic_contacts = row->def.kinematic_contacts;
    self->center_is_set = row->center_is_set;
    self->local_center = row->local_center;
    state->angle = row->def.angle;
    state->turns = row->turns;
    state->axis = urto_axis_of(state->angle);
    urto_bodies_apply_settings(s, index);
    urto_bodies_update_mass(s, index);
    place_origin(s, index, row->def.position);
    state_forget_path(state);
    state->velocity = row->def.velocity;
    state->spin = row->def.angular_velocity;

    urto_bodies_set_enabled(s, index, row->def.enabled);
    if (graph_is_fixed(&s->links, index))
        return;
    /* Otherwise a tall stack would sag before its load was felt again. */
    island *home = EDIT(s->links.islands, s->links.nodes.items[index].island);
    while (home->tier < row->substep_factor && home->tier < 1 << (TIER_COUNT - 1))
        home->demand = home->tier *= 2;
    if (row->def.awake)
        return;
    self->laid_to_rest = s->clock.steps + 1;
    urto_put_to_sleep(s, s->links.nodes.items[index].island);
}

/* All that making other things would have disturbed. */
static void settle_body(scene *s, const body_row *row) {
    int index = key_low(row->handle);
    body_record *self = edit_body(s, index);
    body_state *state = edit_state(s, index);
    state->velocity = row->def.velocity;
    state->spin = row->def.angular_velocity;
    state->force = row->force;
    state->torque = row->torque;
    state->still_time = row->still_time;
    self->has_target_position = row->has_target_position;
    self->target_position = row->target_position;
    self->has_target_angle = row->has_target_angle;
    self->target_angle = row->target_angle;
    self->drop_deadline = row->drop_deadline;
    self->level = row->level;
    if (row->has_target_position || row->has_target_angle)
        set_add(&s->steered, index);
}

static bool add_ignore(loading *load, const ignore_row *row) {
    int a, b;
    return find_named_collider(&load->c, "a", row->a, &a) &&
           find_named_collider(&load->c, "b", row->b, &b) &&
           (a != b || refuse_as_damaged(load, "a and b are the same collider")) &&
           has_room(load, urto_filter_set_ignore(load->s, a, b, true));
}

static bool add_floor(loading *load, const collider_row *row) {
    return row->surface.headroom == 0 ||
           urto_collider_set_floor(load->world, (urto_collider){row->handle}, &row->surface) ==
               URTO_OK;
}

bool urto_lasting_build(loading *load, const lasting_part *part) {
    if (!take_settings(load, part) || !urto_lasting_queue_handles(load, part))
        return false;
    REQUIRE_OF_ROWS(load, part, layers, take_layer(load, &part->layers.items[row], row));
    REQUIRE_OF_ROWS(load, part, layers, is_mutual(load, row));
    REQUIRE_OF_ROWS(load, part, bodies, park_body(load, &part->bodies.items[row]));
    if (!urto_lasting_build_colliders(load, part) || !urto_lasting_build_movers(load, part))
        return false;
    for (int row = 0; row < part->bodies.count; row++)
        launch_body(load->s, &part->bodies.items[row]);
    if (!urto_lasting_build_joints(load, part) || !urto_lasting_build_effectors(load, part))
        return false;
    REQUIRE_OF_ROWS(load, part, ignores, add_ignore(load, &part->ignores.items[row]));
    REQUIRE_OF_ROWS(load, part, colliders, add_floor(load, &part->colliders.items[row]));
    for (int row = 0; row < part->bodies.count; row++)
        settle_body(load->s, &part->bodies.items[row]);
    load->s->elevations.floors_changed = true;
    return true;
}
