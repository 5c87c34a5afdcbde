/* What graph.h and joints.h promise of joints, checked from inside under random calls. */
#include "engine/scene/joints/joints.h"
#include "engine/world/world.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

enum {
    BODIES = 24,
    JOINTS = 40,
    STEPS = 300
};

typedef struct playground {
    urto_world *world;
    generator source;
    bool is_wild; /* it takes values to the ends of their ranges */
    urto_body bodies[BODIES];
    urto_joint joints[JOINTS];
} playground;

static void assert_joint_is_in_place(const scene *s, int index, joint_hub *hubs) {
    const graph *links = &s->links;
    const int *bodies = joint_bodies(s, index);
    bool dynamic[2] = {graph_is_dynamic(links, bodies[0]), graph_is_dynamic(links, bodies[1])};
    bool acts = joint_at(s, index)->common.enabled && body_at(s, bodies[0])->enabled &&
                body_at(s, bodies[1])->enabled && (dynamic[0] || dynamic[1]);
    assert_int_equal(graph_has_joint(links, index), acts);
    int color = links->joint_nodes.items[index].color;
    for (int side = 0; side < 2; side++) {
        joint_hub *hub = &hubs[bodies[side]];
        hub->ends.count++;
        if (color < 0 || !dynamic[side])
            continue;
        assert_int_equal(set_has(&links->awake_joints, index), graph_is_awake(links, bodies[side]));
        assert_false(hub->colors >> color & 1);
        hub->colors |= (uint32_t)(color != OVERFLOW_JOINT_COLOR) << color;
        hub->linked_count++;
    }
    if (acts && dynamic[0] && dynamic[1])
        assert_ptr_equal(graph_island_of(links, bodies[0]), graph_island_of(links, bodies[1]));
    const joint_report *report = &links->joint_reports.items[index];
    assert_true(isfinite(report->force.x) && isfinite(report->force.y) && isfinite(report->torque));
}

static void assert_all_holds(const scene *s) {
    joint_hub hubs[BODIES + 1] = {0};
    for (int index = 0; index < s->joints.records.count; index++)
        if (is_live(joint_at(s, index)->generation))
            assert_joint_is_in_place(s, index, hubs);
    for (int index = 0; index < s->bodies.count; index++) {
        const joint_hub *hub = &s->links.hubs.items[index];
        assert_int_equal(hub->ends.count, hubs[index].ends.count);
        assert_int_equal(hub->colors, hubs[index].colors);
        assert_int_equal(hub->linked_count, hubs[index].linked_count);
        const body_state *state = state_at(s, index);
        assert_true(isfinite(state->center.x + state->center.y + state->angle + state->spin +
                             state->velocity.x + state->velocity.y));
    }
    for (int index = 0; index < s->pairs.count; index++)
        if (pair_at(s, index)->pieces[0] != NONE && !s->edited.members.count)
            assert_false(urto_joints_keep_apart(s, contact_at(s, index)->bodies[0],
                                                contact_at(s, index)->bodies[1]));
}

static float random_size(playground *p, float usual) {
    const float extremes[] = {0, 1e-12f, 1e-6f, 1e6f};
    if (p->is_wild && random_one_in(&p->source, 4))
        return extremes[random_index(&p->source, COUNT_OF(extremes))];
    return random_between(&p->source, usual / 10, usual);
}

static urto_body add_random_body(playground *p) {
    urto_body_def def = urto_body_defaults();
    def.position = random_vector(&p->source, 6);
    def.mass = random_size(p, 5);
    def.awake = !random_one_in(&p->source, 4);
    urto_body made = urto_body_create(p->world, &def);
    if (!random_one_in(&p->source, 6))
        urto_add_capsule(p->world, made, NULL, 1, 0.4f);
    return made;
}

static urto_joint add_random_joint(playground *p) {
    urto_body a = p->bodies[random_index(&p->source, BODIES)];
    urto_body b = p->bodies[random_index(&p->source, BODIES)];
    a = a.id == b.id || random_one_in(&p->source, 6) ? URTO_NO_BODY : a;
    vec2 anchor = random_vector(&p->source, 6), axis = {1, 2};
    switch (random_index(&p->source, 7)) {
    case 0:
        return urto_add_hinge(p->world, a, b, anchor, NULL);
    case 1:
        return urto_add_slider(p->world, a, b, anchor, axis, NULL);
    case 2:
        return urto_add_wheel(p->world, a, b, anchor, axis, NULL);
    case 3:
        return urto_add_distance_joint(p->world, a, b, anchor,
                                       random_one_in(&p->source, 3) ? anchor : axis, NULL);
    case 4:
        return urto_add_fixed_joint(p->world, a, b, anchor, NULL);
    case 5:
        return urto_add_target_joint(p->world, b, anchor, NULL);
    default:
        return urto_add_motor_joint(p->world, a, b, NULL);
    }
}

/* A joint that lacks the part refuses the call. */
static void meddle_with_joint(playground *p, urto_joint *joint) {
    float first = random_size(p, 5), second = random_size(p, 2);
    bool flag = !random_one_in(&p->source, 3);
    switch (urto_joint_is_valid(p->world, *joint) ? random_index(&p->source, 9) : -1) {
    case -1:
        *joint = add_random_joint(p);
        break;
    case 0:
        urto_joint_destroy(p->world, *joint);
        break;
    case 1:
        urto_joint_set_enabled(p->world, *joint, flag);
        break;
    case 2:
        urto_joint_set_collide(p->world, *joint, flag);
        break;
    case 3:
        urto_joint_set_limit(p->world, *joint, (urto_limit){flag, -first, second});
        break;
    case 4:
        urto_joint_set_motor(p->world, *joint, (urto_motor){first, flag ? second : URTO_UNLIMITED});
        break;
    case 5:
        urto_joint_set_spring(p->world, *joint, (urto_spring){first, second, flag});
        break;
    case 6:
        urto_joint_set_break_force(p->world, *joint, 100 * first);
        break;
    case 7:
        urto_joint_set_is_rope(p->world, *joint, flag);
        break;
    default:
        urto_joint_set_target(p->world, *joint, (vec2){first, second});
    }
}

static void meddle_with_body(playground *p, urto_body *body) {
    bool flag = !random_one_in(&p->source, 3);
    switch (random_index(&p->source, 9)) {
    case 0:
        urto_body_destroy(p->world, *body);
        *body = add_random_body(p);
        break;
    case 1:
        urto_body_set_type(p->world, *body,
                           flag ? URTO_DYNAMIC : (urto_body_type)random_index(&p->source, 3));
        break;
    case 2:
        urto_body_set_enabled(p->world, *body, flag);
        break;
    case 3:
        urto_body_set_position(p->world, *body, random_vector(&p->source, 6));
        break;
    case 4:
        urto_body_set_awake(p->world, *body, !flag);
        break;
    case 5:
        urto_body_set_freeze_x(p->world, *body, !flag);
        break;
    case 6:
        urto_body_set_freeze_rotation(p->world, *body, !flag);
        break;
    case 7:
        urto_body_set_local_center_of_mass(p->world, *body, random_vector(&p->source, 1));
        break;
    default:
        urto_body_move_rotation(p->world, *body, random_size(p, 9));
    }
}

static void allow_refusals_of_state(urto_status status, const char *message, void *context) {
    (void)context;
    if (status != URTO_ERROR_STATE)
        fail_msg("%s", message);
}

/* Returns the hash at the end. */
static uint64_t play(uint64_t seed, urto_simd simd) {
    urto_world_def def = urto_world_defaults();
    def.on_error = allow_refusals_of_state;
    def.simd = simd;
    playground p = {.world = urto_world_create(&def), .source = {seed}, .is_wild = seed % 2};
    urto_add_box(p.world, URTO_NO_BODY, NULL, 30, 1);
    for (int i = 0; i < BODIES; i++)
        p.bodies[i] = add_random_body(&p);
    for (int step = 0; step < STEPS; step++) {
        meddle_with_joint(&p, &p.joints[random_index(&p.source, JOINTS)]);
        if (random_one_in(&p.source, 2))
            meddle_with_body(&p, &p.bodies[random_index(&p.source, BODIES)]);
        assert_ok(urto_world_step(p.world));
        assert_all_holds(&p.world->s);
    }
    uint64_t hash = urto_world_hash(p.world);
    urto_world_destroy(p.world);
    return hash;
}

TEST(random_calls_break_no_invariant_and_give_the_same_bits_at_any_width) {
    for (uint64_t seed = 1; seed <= 2; seed++)
        assert_int_equal(play(seed, URTO_SIMD_SCALAR), play(seed, URTO_SIMD_AUTO));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_break_no_invariant_and_give_the_same_bits_at_any_width)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
