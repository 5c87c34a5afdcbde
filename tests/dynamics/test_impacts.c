#include "dynamics/solver/impact.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

#include <float.h>

enum {
    TRIALS = 3000
};

/* A chain of bodies of very different masses, joined by one or two points each. */
static void draw(generator *source, impact *event, float bounciness, float friction) {
    *event = (impact){.body_count = 2 + random_index(source, 5)};
    for (int i = 0; i < event->body_count; i++) {
        impact_body *body = &event->bodies[i];
        float lightness = random_one_in(source, 4) ? 0.001f : random_between(source, 0.2f, 5);
        body->inverse_mass = (vec2){lightness, lightness};
        body->inverse_inertia = lightness * random_between(source, 1, 10);
        body->velocity = random_vector(source, 10);
        body->spin = random_between(source, -10, 10);
        for (int points = i > 0 ? 1 + random_index(source, 2) : 0; points > 0; points--) {
            impact_point *point = &event->points[event->point_count++];
            *point = (impact_point){.bodies = {i - 1, i},
                                    .friction = friction,
                                    .bounciness = bounciness,
                                    .most_impulse = FLT_MAX};
            point->normal = urto_axis_of(random_between(source, -0.5f, 0.5f));
            point->arms[0] = random_vector(source, 0.5f);
            point->arms[1] = random_vector(source, 0.5f);
        }
    }
}

static double energy_of(const impact *event) {
    double energy = 0;
    for (int i = 0; i < event->body_count; i++) {
        const impact_body *body = &event->bodies[i];
        energy += (double)(vec2_dot(body->velocity, body->velocity) / body->inverse_mass.x +
                           body->spin * body->spin / body->inverse_inertia) /
                  2;
    }
    return energy;
}

static double momentum_of(const impact *event) {
    double momentum = 0;
    for (int i = 0; i < event->body_count; i++)
        momentum += (double)(event->bodies[i].velocity.x / event->bodies[i].inverse_mass.x);
    return momentum;
}

static void bounciness_one_keeps_energy_and_momentum(void **state) {
    (void)state;
    generator source = {1};
    for (int i = 0; i < TRIALS; i++) {
        impact event;
        draw(&source, &event, 1, 0);
        double energy = energy_of(&event), momentum = momentum_of(&event);
        urto_impact_resolve(&event);
        assert_near(energy_of(&event) / energy, 1, 1e-4);
        assert_near(momentum_of(&event), momentum, 1e-4 * energy);
    }
}

static void no_mix_of_friction_and_bounciness_gains_energy(void **state) {
    (void)state;
    generator source = {2};
    for (int i = 0; i < TRIALS; i++) {
        impact event;
        float bounciness = (float)random_index(&source, 5) / 4;
        draw(&source, &event, bounciness, random_between(&source, 0, 3));
        double energy = energy_of(&event);
        urto_impact_resolve(&event);
        assert_true(energy_of(&event) < energy * (1 + 1e-4));
    }
}

static void a_lone_point_leaves_at_bounciness_times_its_approach(void **state) {
    (void)state;
    generator source = {3};
    for (int i = 0; i < TRIALS; i++) {
        impact event;
        float bounciness = random_between(&source, 0, 1);
        draw(&source, &event, bounciness, 0);
        event.point_count = 1;
        const impact_point *point = &event.points[0];
        float before = vec2_dot(urto_impact_relative_velocity(&event, point), point->normal);
        urto_impact_resolve(&event);
        assert_near(vec2_dot(urto_impact_relative_velocity(&event, point), point->normal),
                    before < 0 ? -bounciness * before : before, 1e-4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounciness_one_keeps_energy_and_momentum),
        cmocka_unit_test(no_mix_of_friction_and_bounciness_gains_energy),
        cmocka_unit_test(a_lone_point_leaves_at_bounciness_times_its_approach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
