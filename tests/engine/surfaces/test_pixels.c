/* A level in pixels with y down plays as it does in metres. */
#include "tests/support/fixture.h"

enum {
    BODIES = 5
};

static void limit_push(const urto_world *world, urto_contact_proposal *contact, void *context) {
    (void)context;
    contact->max_impulse = 0.1f * urto_world_units_per_meter(world);
}

/* `unit` is what a metre along x and along y comes to. */
static void play(urto_vec2 unit, urto_vec2 ends[BODIES]) {
    urto_world_def settings = urto_world_defaults();
    settings.units_per_meter = unit.x;
    settings.gravity.y *= unit.y;
    urto_world *world = make_world_from(settings);
    urto_world_set_contact_filter(world, limit_push, NULL);
    urto_tile_kind kinds[4] = {{.point_count = 0},
                               {{{0, 0}, {1, 0}, {0, 0.5f}}, .point_count = 3},
                               {.one_way = {0, 1}},
                               urto_tile_kind_defaults()};
    kinds[3].has_material = true;
    kinds[3].material.surface_speed = unit.y;
    uint32_t cells[3 * 40] = {[41] = 2, [90] = 3, 3};
    for (int i = 0; i < 40; i++) {
        cells[i] = i >= 15 && i < 20 ? 4 : 1;
    }
    urto_collider_def def = urto_collider_defaults();
    def.scale = unit;
    urto_add_tile_map(world, URTO_NO_BODY, &def,
                      &(urto_tile_map_def){40, 3, {1, 1}, cells, kinds, 4});

    const urto_vec2 starts[BODIES] = {{1.3f, 2}, {11, 1.5f}, {16, 1.5f}, {25, 3}, {30, 4}};
    const urto_vec2 arch[] = {{-1, 0}, {-0.6f, 0}, {0, 0.5f}, {0.6f, 0}, {1, 0}, {0, 1}};
    urto_body bodies[BODIES];
    def.material.rolling_resistance = 0.05f;
    for (int i = 0; i < BODIES; i++) {
        bodies[i] = add_body(world, URTO_DYNAMIC, starts[i].x * unit.x, starts[i].y * unit.y);
        def.radius = i == 3 ? 0.1f : 0;
        def.filter_contacts = i == 4;
        if (i == 0) {
            urto_add_circle(world, bodies[i], &def, 0.3f);
        } else if (i == 3) {
            urto_add_polygon(world, bodies[i], &def, arch, COUNT_OF(arch));
        } else {
            urto_add_box(world, bodies[i], &def, 1, 1);
        }
    }
    urto_body_set_velocity(world, bodies[1], vec2(0, 7 * unit.y));
    take_steps(world, 100);
    for (int i = 0; i < BODIES; i++) {
        urto_vec2 position = urto_body_position(world, bodies[i]);
        ends[i] = vec2(position.x / unit.x, position.y / unit.y);
    }
}

TEST(ramps_platforms_conveyors_outlines_and_limits_act_alike_in_pixels_with_y_down) {
    urto_vec2 in_metres[BODIES], in_pixels[BODIES];
    play(vec2(1, 1), in_metres);
    assert_between(in_metres[0].x, 3, 5);
    assert_near(in_metres[1].y, 3.5, RESTING_OVERLAP);
    assert_between(in_metres[2].x, 17.5, 17.6);
    assert_near(in_metres[3].y, 1.1, RESTING_OVERLAP);
    assert_between(in_metres[4].y, -9, 0);
    const float sizes[] = {16, 50};
    for (int k = 0; k < COUNT_OF(sizes); k++) {
        play(vec2(sizes[k], -sizes[k]), in_pixels);
        for (int i = 0; i < BODIES; i++) {
            assert_vec2_near(in_pixels[i], in_metres[i].x, in_metres[i].y, 0.002);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(ramps_platforms_conveyors_outlines_and_limits_act_alike_in_pixels_with_y_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
