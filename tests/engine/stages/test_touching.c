/* Whether two still shapes touch, against a distance worked out apart from the engine. */
#include "tests/engine/stages/gap.h"
#include "tests/support/fixture.h"
#include "tests/support/random.h"

enum {
    SHAPE_COUNT = 5,
};

static urto_collider add_random_shape(urto_world *world, generator *source, urto_body body,
                                      int shape) {
    urto_collider_def def = named(body.id ? "visitor" : "host");
    def.angle = random_between(source, -3, 3);
    float size = random_between(source, 0.3f, 1);
    const urto_vec2 kite[] = {{-size, 0}, {0, -0.3f}, {size, 0.1f}, {0, 0.4f}};
    switch (shape) {
    case 0:
        return urto_add_box(world, body, &def, size, 0.6f);
    case 1:
        return urto_add_circle(world, body, &def, size / 2);
    case 2:
        return urto_add_capsule(world, body, &def, 0.4f, size);
    case 3:
        return urto_add_polygon(world, body, &def, kite, COUNT_OF(kite));
    default:
        return urto_add_edge(world, body, &def, kite, COUNT_OF(kite));
    }
}

/* Brings the visitor in from afar, by steps no longer than the gap, until the gap is `wanted`. */
static void approach(urto_world *world, urto_collider host, thing visitor, urto_vec2 direction,
                     double wanted) {
    float distance = 3;
    double excess;
    do {
        urto_body_set_position(world, visitor.body, urto_vec2_scale(direction, distance));
        excess = gap_between(world, host, visitor.collider) - wanted;
        distance -= (float)excess;
    } while (excess > 2e-6);
}

static void check_pair(generator *source, int host_shape, int visitor_shape, bool is_trigger) {
    urto_world *world = make_weightless_world();
    urto_collider host = add_random_shape(world, source, URTO_NO_BODY, host_shape);
    urto_collider_set_is_trigger(world, host, is_trigger);
    thing visitor = {.body = add_body(world, URTO_KINEMATIC, 0, 0)};
    visitor.collider = add_random_shape(world, source, visitor.body, visitor_shape);
    urto_body_set_kinematic_contacts(world, visitor.body, true);
    urto_vec2 direction = urto_vec2_rotate(vec2(1, 0), random_between(source, -URTO_PI, URTO_PI));
    log_world(world, CHANGES);

    /* Just short of touching, just touching, not yet parted, and just parted. */
    const double solid_gaps[] = {0.0007, 0.0003, 0.0045, 0.0055};
    const double trigger_gaps[] = {0.0002, 0, 0.0008, 0.0012};
    const int events_so_far[] = {0, 1, 1, 2};
    for (int i = 0; i < COUNT_OF(events_so_far); i++) {
        double gap = is_trigger ? trigger_gaps[i] : solid_gaps[i];
        approach(world, host, visitor, direction, gap > 0 ? gap : 1e-5);
        if (gap == 0) {
            urto_vec2 position = urto_body_position(world, visitor.body);
            urto_body_set_position(world, visitor.body,
                                   urto_vec2_sub(position, urto_vec2_scale(direction, 0.0005f)));
        }
        take_steps(world, 1);
        if (log_length() != events_so_far[i]) {
            fail_msg("shapes %d and %d have had %d events at a gap of %g", host_shape,
                     visitor_shape, log_length(), gap_between(world, host, visitor.collider));
        }
    }
    clear_log();
    discard_world(world);
}

static void check_every_pair(bool is_trigger) {
    generator source = {1};
    for (int trial = 0; trial < 800; trial++) {
        /* The visitor is never an edge. */
        check_pair(&source, trial % SHAPE_COUNT, trial / SHAPE_COUNT % (SHAPE_COUNT - 1),
                   is_trigger);
    }
}

TEST(solids_of_every_shape_touch_and_part_at_the_stated_gaps) { check_every_pair(false); }

TEST(triggers_of_every_shape_touch_and_part_at_the_stated_gaps) { check_every_pair(true); }

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(solids_of_every_shape_touch_and_part_at_the_stated_gaps),
        RULE(triggers_of_every_shape_touch_and_part_at_the_stated_gaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
