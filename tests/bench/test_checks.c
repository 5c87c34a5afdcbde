/* The checks of the speed scenes can fail, and the depths that they rest on are right. */
#include "tests/bench/layout/hinge_error.h"
#include "tests/bench/layout/overlap.h"
#include "tests/bench/layout/support.h"
#include "tests/bench/speed/chart.h"
#include "tests/bench/speed/check.h"
#include "tests/bench/speed/penetration.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define assert_near(actual, expected) assert_true(fabs((actual) - (expected)) < 1e-9)

typedef struct fixture {
    layout plan;
    body_state *states, *first, *last;
} fixture;

static fixture fixture_of(const speed_scene *scene) {
    fixture made = {.plan = layout_create()};
    scene->build(&made.plan);
    made.states = allocate(made.plan.body_count, sizeof *made.states);
    for (int i = 0; i < made.plan.body_count; i++) {
        made.states[i] = made.plan.bodies[i].start;
    }
    made.first = &made.states[0];
    made.last = &made.states[made.plan.body_count - 1];
    return made;
}

static void release(fixture *made) {
    free(made->states);
    layout_destroy(&made->plan);
}

static void expect_fault(const speed_scene *scene, fixture *made) {
    assert_ptr_equal(check_state(scene, &made->plan, made->states), scene->fault);
    release(made);
}

static void every_scene_starts_sound_and_without_overlap(void **unused) {
    (void)unused;
    for (int i = 0; i < speed_scene_count; i++) {
        fixture made = fixture_of(speed_scenes[i]);
        assert_null(check_state(speed_scenes[i], &made.plan, made.states));
        layout first_wave = layout_after(&made.plan, 0);
        run_errors errors = measure_errors(&first_wave, made.states);
        assert_near(errors.depth.mean, 0);
        assert_near(errors.joints.mean, 0);
        release(&made);
    }
}

static void a_state_that_is_not_finite_fails(void **unused) {
    (void)unused;
    for (int i = 0; i < speed_scene_count; i++) {
        fixture made = fixture_of(speed_scenes[i]);
        made.last->spin = i % 2 ? HUGE_VAL : nan("");
        assert_non_null(check_state(speed_scenes[i], &made.plan, made.states));
        release(&made);
    }
}

static void a_pyramid_whose_top_slid_sank_or_tipped_fails(void **unused) {
    (void)unused;
    const speed_scene *scenes[] = {&pyramid_scene, &pyramids_scene};
    const body_state moves[] = {{.position = {0.6, 0}}, {.position = {0, -4}}, {.angle = 0.3}};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        for (int j = 0; j < COUNT_OF(moves); j++) {
            fixture made = fixture_of(scenes[i]);
            made.last->position = add(made.last->position, moves[j].position);
            made.last->angle += moves[j].angle;
            expect_fault(scenes[i], &made);
        }
    }
}

static void a_body_outside_its_container_fails(void **unused) {
    (void)unused;
    const speed_scene *scenes[] = {&drum_scene,  &mixer_scene,    &compounds_scene,
                                   &net_scene,   &ragdolls_scene, &small_scene,
                                   &sizes_scene, &row_scene,      &shaft_scene};
    const vector outside[] = {{0, -10.1}, {14.2, -14.2}, {0, -0.1}, {0, -151}, {0, -0.1},
                              {10.1, 1},  {0, -36.4},    {0, -3.1}, {3.1, 0}};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        fixture made = fixture_of(scenes[i]);
        made.last->position = outside[i];
        expect_fault(scenes[i], &made);
    }
}

static void a_drum_that_turned_through_its_boxes_fails(void **unused) {
    (void)unused;
    fixture made = fixture_of(&drum_scene);
    made.first->angle = PI / 4;
    expect_fault(&drum_scene, &made);
}

static void a_ram_that_passed_through_or_stopped_dead_fails(void **unused) {
    (void)unused;
    fixture made = fixture_of(&smash_scene);
    made.first->position.x = 100;
    expect_fault(&smash_scene, &made);

    made = fixture_of(&smash_scene);
    made.first->velocity.x = 0;
    expect_fault(&smash_scene, &made);
}

static void a_squashed_pyramid_stands_but_is_too_deep(void **unused) {
    (void)unused;
    fixture made = fixture_of(&pyramid_scene);
    for (int i = 0; i < made.plan.body_count; i++) {
        made.states[i].position.y *= 0.975;
    }
    assert_null(check_state(&pyramid_scene, &made.plan, made.states));
    error_summary depth = measure_penetration(&made.plan, made.states);
    assert_near(depth.mean, 0.025);
    assert_near(depth.high, 0.025);
    assert_non_null(check_errors((run_errors){.depth = depth}, pyramid_scene.bound));
    release(&made);
}

static void any_error_over_the_reference_fails(void **unused) {
    (void)unused;
    run_errors reference = {{0.002, 0.01}, {0.002, 0.01}};
    const error_summary over[] = {{0.0022, 0.001}, {0.001, 0.0102}};
    assert_null(check_errors(reference, reference));
    for (int i = 0; i < COUNT_OF(over); i++) {
        assert_non_null(check_errors((run_errors){.depth = over[i]}, reference));
        assert_non_null(check_errors((run_errors){.joints = over[i]}, reference));
    }
}

static void a_stretched_net_hangs_but_gives_too_far(void **unused) {
    (void)unused;
    fixture made = fixture_of(&net_scene);
    for (int i = 0; i < made.plan.body_count; i++) {
        made.states[i].position = scaled(made.states[i].position, 1.03);
    }
    assert_null(check_state(&net_scene, &made.plan, made.states));
    run_errors errors = measure_errors(&made.plan, made.states);
    assert_near(errors.joints.high, 0.03);
    assert_non_null(check_errors(errors, net_scene.bound));
    release(&made);
}

static void hinge_error_is_the_gap_plus_the_arc_past_a_limit(void **unused) {
    (void)unused;
    layout plan = layout_create();
    lay_out_body(&plan, BODY_DYNAMIC, (body_state){.position = {2, 0}, .angle = 3});
    const hinge joint = {NO_BODY, 0, {0, 0}, true, -0.5, 1};
    const struct {
        double turn, gap, error;
    } cases[] = {{0.9, 0, 0}, {0.9 - 2 * PI, 0.1, 0.1}, {1.2, 0, 0.4}, {-0.6, 0.1, 0.3}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        body_state now = {.position = scaled(heading(cases[i].turn), 2 + cases[i].gap),
                          .angle = 3 + cases[i].turn};
        assert_near(hinge_error(&plan, &joint, &now), cases[i].error);
    }
    layout_destroy(&plan);
}

static void a_wave_enters_after_its_steps(void **unused) {
    (void)unused;
    fixture made = fixture_of(&ragdolls_scene);
    int step = made.plan.waves[0].step;
    assert_int_equal(layout_after(&made.plan, step).body_count, 1100);
    assert_int_equal(layout_after(&made.plan, step + 1).hinge_count, 2000);
    assert_int_equal(layout_after(&made.plan, ragdolls_scene.steps).body_count, 11000);
    release(&made);
}

static void the_level_holds_what_it_says(void **unused) {
    (void)unused;
    fixture made = fixture_of(&level_scene);
    int triggers = 0;
    int sleepers = 0;
    for (int i = 0; i < made.plan.collider_count; i++) {
        const collider *part = &made.plan.colliders[i];
        triggers += part->material.is_trigger;
        sleepers += start_of(&made.plan, part->body).asleep;
    }
    assert_int_equal(triggers, 500);
    assert_int_equal(sleepers, 2000);
    assert_int_equal(made.plan.body_count, 2200);
    assert_int_equal(made.plan.collider_count, 50000 + 500 + 2200);
    release(&made);
}

static void the_sizes_run_from_a_tenth_of_a_metre_to_ten(void **unused) {
    (void)unused;
    fixture made = fixture_of(&sizes_scene);
    double least = HUGE_VAL, most = 0;
    for (int i = 0; i < made.plan.collider_count; i++) {
        const collider *part = &made.plan.colliders[i];
        if (made.plan.bodies[part->body].type == BODY_DYNAMIC) {
            double diameter = 2 * (length(part->shape.points[0]) + part->shape.radius);
            least = fmin(least, diameter);
            most = fmax(most, diameter);
        }
    }
    assert_int_equal(made.plan.body_count, 1 + 2768);
    assert_true(least >= 0.1 && least < 0.105 && most > 9.5 && most <= 10);
    release(&made);
}

static void a_chart_draws_its_bars_and_the_line_at_one_to_scale(void **unused) {
    (void)unused;
    const chart figures = {"Peer", {1, 2}, 2, {{"a", false, {4, 0.5}}, {"b", false, {2, 0}}}, 2};
    FILE *file = tmpfile();
    assert_non_null(file);
    write_chart(file, &figures);
    char text[4000] = {0};
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    assert_in_range(fread(text, 1, sizeof text, file), 1, sizeof text - 1);
    fclose(file);
    const char *const in_order[] = {"2 threads", "width=\"520.0\"", "4.00",    "width=\"65.0\"",
                                    "0.50",      "width=\"260.0\"", "no time", "M270.0 ",
                                    "</svg>"};
    const char *rest = text;
    for (int i = 0; i < COUNT_OF(in_order); i++) {
        rest = strstr(rest, in_order[i]);
        assert_non_null(rest);
    }
}

static void a_walker_that_slept_or_fell_or_a_sleeper_that_stirred_fails(void **unused) {
    (void)unused;
    fixture made = fixture_of(&level_scene);
    body_state *const bodies[] = {made.first, made.last};
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        body_state start = *bodies[i];
        bodies[i]->asleep = !start.asleep;
        assert_ptr_equal(check_state(&level_scene, &made.plan, made.states), level_scene.fault);
        *bodies[i] = start;
        bodies[i]->position.y -= 0.6;
        assert_ptr_equal(check_state(&level_scene, &made.plan, made.states), level_scene.fault);
        *bodies[i] = start;
    }
    release(&made);
}

static void a_level_with_events_lost_or_made_up_fails(void **unused) {
    (void)unused;
    assert_null(check_events(&level_scene, (event_counts){3000, 2800, 1600, 1600}, 1000));
    const event_counts wrong[] = {{0, 0, 1600, 1600},
                                  {0, 2800, 1600, 1600},
                                  {3000, 2800, 1600, 1599},
                                  {3000, 2800, 1599, 1600},
                                  {3000, 2800, 2000, 2000}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_non_null(check_events(&level_scene, wrong[i], 1000));
    }
}

static void only_the_closest_solid_hit_of_a_ray_passes(void **unused) {
    (void)unused;
    layout plan = layout_create();
    body_state state = {.position = {4, 0}};
    add_shaped_body(&plan, BODY_DYNAMIC, (body_state){.angle = 0}, circle(2));
    add_collider(&plan, NO_BODY, placed(box(2, 20), (vector){8, 0}, 0));
    plan.material.is_trigger = true;
    add_collider(&plan, NO_BODY, placed(box(1, 1), (vector){1.5, 0}, 0));
    const ray rays[] = {{{0, 0}, {10, 0}}, {{0, 2}, {6, 2}}};
    assert_null(check_rays(&plan, &state, rays, (ray_hit[]){{true, {3, 0}}, {false, {0, 0}}}, 2));

    const ray_hit wrong[] = {{false, {3, 0}},     {true, {1, 0}}, {true, {2.99, 0}},
                             {true, {3.01, 0}},   {true, {7, 0}}, {true, {3.2, 0.6}},
                             {true, {nan(""), 0}}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_non_null(check_rays(&plan, &state, rays, &wrong[i], 1));
    }
    assert_non_null(check_rays(&plan, &state, &rays[1], &(ray_hit){true, {7, 2}}, 1));
    layout_destroy(&plan);
}

static void depth_counts_chains_but_not_triggers_a_group_or_a_body_with_itself(void **unused) {
    (void)unused;
    layout plan = layout_create();
    body_state state = {.position = {0, 0.4}};
    add_chain(&plan, (vector[]){{-5, 0}, {5, 0}}, 2);
    plan.material.group = 1;
    add_collider(&plan, NO_BODY, box(4, 4));
    add_collider(&plan, add_shaped_body(&plan, BODY_DYNAMIC, state, circle(1)), box(0.5, 0.5));
    plan.material = (material){.is_trigger = true};
    add_collider(&plan, NO_BODY, box(4, 4));
    assert_near(measure_penetration(&plan, &state).mean, 0.1);
    layout_destroy(&plan);
}

static void depth_matches_the_closed_form(void **unused) {
    (void)unused;
    const struct {
        shape a, b;
        double depth;
    } cases[] = {
        {circle(1), circle(2), 1.5},
        {circle(1), placed(circle(1), (vector){0.3, 0.4}, 0), 0.5},
        {box(2, 2), placed(circle(1.2), (vector){1.3, 1.4}, 0), 0.1},
        {box(2, 2), placed(circle(1), (vector){0, 0.8}, 0), 0.7},
        {box(2, 2), placed(box(1, 1), (vector){0, 1.5}, PI / 4), sqrt(0.5) - 0.5},
        {box(2, 2), placed(box(2, 2), (vector){5, 6}, 0), -5},
        {capsule(3, 1), placed(capsule(3, 1), (vector){0.5, 1.8}, PI / 2), 0.2},
        {regular_polygon(3, 2), segment((vector){-9, -0.4}, (vector){9, -0.4}), 0.1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_near(overlap_depth(&cases[i].a, &cases[i].b), cases[i].depth);
        assert_near(overlap_depth(&cases[i].b, &cases[i].a), cases[i].depth);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_starts_sound_and_without_overlap),
        cmocka_unit_test(a_state_that_is_not_finite_fails),
        cmocka_unit_test(a_pyramid_whose_top_slid_sank_or_tipped_fails),
        cmocka_unit_test(a_body_outside_its_container_fails),
        cmocka_unit_test(a_drum_that_turned_through_its_boxes_fails),
        cmocka_unit_test(a_ram_that_passed_through_or_stopped_dead_fails),
        cmocka_unit_test(a_squashed_pyramid_stands_but_is_too_deep),
        cmocka_unit_test(any_error_over_the_reference_fails),
        cmocka_unit_test(a_stretched_net_hangs_but_gives_too_far),
        cmocka_unit_test(hinge_error_is_the_gap_plus_the_arc_past_a_limit),
        cmocka_unit_test(a_wave_enters_after_its_steps),
        cmocka_unit_test(the_level_holds_what_it_says),
        cmocka_unit_test(the_sizes_run_from_a_tenth_of_a_metre_to_ten),
        cmocka_unit_test(a_chart_draws_its_bars_and_the_line_at_one_to_scale),
        cmocka_unit_test(a_walker_that_slept_or_fell_or_a_sleeper_that_stirred_fails),
        cmocka_unit_test(a_level_with_events_lost_or_made_up_fails),
        cmocka_unit_test(only_the_closest_solid_hit_of_a_ray_passes),
        cmocka_unit_test(depth_counts_chains_but_not_triggers_a_group_or_a_body_with_itself),
        cmocka_unit_test(depth_matches_the_closed_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
