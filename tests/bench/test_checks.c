/* The checks of the speed scenes can fail, and the depths that they rest on are right. */
#include "tests/bench/layout/overlap.h"
#include "tests/bench/layout/support.h"
#include "tests/bench/speed/check.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#define assert_near(actual, expected) assert_true(fabs((actual) - (expected)) < 1e-9)

typedef struct fixture {
    layout plan;
    body_state *states, *first, *last;
} fixture;

static fixture start_of(const speed_scene *scene) {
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
        fixture made = start_of(speed_scenes[i]);
        assert_null(check_state(speed_scenes[i], &made.plan, made.states));
        assert_near(measure_penetration(&made.plan, made.states).mean, 0);
        release(&made);
    }
}

static void a_state_that_is_not_finite_fails(void **unused) {
    (void)unused;
    for (int i = 0; i < speed_scene_count; i++) {
        fixture made = start_of(speed_scenes[i]);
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
            fixture made = start_of(scenes[i]);
            made.last->position = add(made.last->position, moves[j].position);
            made.last->angle += moves[j].angle;
            expect_fault(scenes[i], &made);
        }
    }
}

static void a_body_outside_its_container_fails(void **unused) {
    (void)unused;
    const speed_scene *scenes[] = {&drum_scene, &mixer_scene, &compounds_scene};
    const vector outside[] = {{0, -10.1}, {14.2, -14.2}, {0, -0.1}};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        fixture made = start_of(scenes[i]);
        made.last->position = outside[i];
        expect_fault(scenes[i], &made);
    }
}

static void a_drum_that_turned_through_its_boxes_fails(void **unused) {
    (void)unused;
    fixture made = start_of(&drum_scene);
    made.first->angle = PI / 4;
    expect_fault(&drum_scene, &made);
}

static void a_ram_that_passed_through_or_stopped_dead_fails(void **unused) {
    (void)unused;
    fixture made = start_of(&smash_scene);
    made.first->position.x = 100;
    expect_fault(&smash_scene, &made);

    made = start_of(&smash_scene);
    made.first->velocity.x = 0;
    expect_fault(&smash_scene, &made);
}

static void a_squashed_pyramid_stands_but_is_too_deep(void **unused) {
    (void)unused;
    fixture made = start_of(&pyramid_scene);
    for (int i = 0; i < made.plan.body_count; i++) {
        made.states[i].position.y *= 0.975;
    }
    assert_null(check_state(&pyramid_scene, &made.plan, made.states));
    penetration depth = measure_penetration(&made.plan, made.states);
    assert_near(depth.mean, 0.025);
    assert_near(depth.high, 0.025);
    assert_non_null(check_penetration(depth, pyramid_scene.bound));
    release(&made);
}

static void either_depth_over_the_reference_fails(void **unused) {
    (void)unused;
    penetration reference = {0.002, 0.01};
    assert_null(check_penetration(reference, reference));
    assert_non_null(check_penetration((penetration){0.0022, 0.001}, reference));
    assert_non_null(check_penetration((penetration){0.001, 0.0102}, reference));
}

static void depth_counts_chains_but_not_triggers_or_a_body_with_itself(void **unused) {
    (void)unused;
    layout plan = layout_create();
    body_state state = {.position = {0, 0.4}};
    add_chain(&plan, (vector[]){{-5, 0}, {5, 0}}, 2);
    add_collider(&plan, add_shaped_body(&plan, BODY_DYNAMIC, state, circle(1)), box(0.5, 0.5));
    plan.material.is_trigger = true;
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
        cmocka_unit_test(either_depth_over_the_reference_fails),
        cmocka_unit_test(depth_counts_chains_but_not_triggers_or_a_body_with_itself),
        cmocka_unit_test(depth_matches_the_closed_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
