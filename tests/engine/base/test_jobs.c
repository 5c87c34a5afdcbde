/* Threads, job systems and the choice of lanes. */
#include "tests/hashes/scenes.h"
#include "tests/support/fixture.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    THREADS = 4,
};

typedef struct job {
    urto_task_fn *task;
    void *task_context;
    pthread_t thread;
} job;

typedef struct job_system {
    enum {
        RUN_ON_A_THREAD,
        RUN_IN_SUBMIT,
        RUN_IN_WAIT,
    } manner;
    int submitted, waited;
    int most_outstanding;
} job_system;

static void *run_job(void *context) {
    job *submitted = context;
    submitted->task(submitted->task_context);
    return NULL;
}

static void *submit(urto_task_fn *task, void *task_context, void *context) {
    job_system *system = context;
    job *submitted = test_malloc(sizeof *submitted);
    submitted->task = task;
    submitted->task_context = task_context;
    if (++system->submitted - system->waited > system->most_outstanding) {
        system->most_outstanding = system->submitted - system->waited;
    }
    if (system->manner == RUN_ON_A_THREAD) {
        assert_int_equal(pthread_create(&submitted->thread, NULL, run_job, submitted), 0);
    } else if (system->manner == RUN_IN_SUBMIT) {
        /* A task that waited for the stepping thread would hang here, so end the program instead.
         */
        alarm(10);
        run_job(submitted);
        alarm(0);
    }
    return submitted;
}

static void wait_for(void *ticket, void *context) {
    job_system *system = context;
    job *submitted = ticket;
    if (system->manner == RUN_ON_A_THREAD) {
        assert_int_equal(pthread_join(submitted->thread, NULL), 0);
    } else if (system->manner == RUN_IN_WAIT) {
        run_job(submitted);
    }
    system->waited++;
    test_free(submitted);
}

static void check_job_system(job_system system) {
    const scene *large[] = {&pile_scene, &islands_scene};
    for (int i = 0; i < COUNT_OF(large); i++) {
        urto_world_def def = urto_world_defaults();
        outcome alone = play_scene(make_world_from(def), large[i], true);
        def.threads = THREADS;
        def.jobs = (urto_job_system){submit, wait_for, &system};
        system.submitted = system.waited = 0;
        outcome shared = play_scene(make_world_from(def), large[i], true);

        assert_int_equal(shared.hash, alone.hash);
        assert_int_equal(shared.event_digest, alone.event_digest);
        assert_in_range(system.submitted, 1, large[i]->steps * (THREADS - 1));
        assert_int_equal(system.waited, system.submitted);
        assert_in_range(system.most_outstanding, 1, THREADS - 1);
    }
}

TEST(a_job_system_with_threads_of_its_own_changes_no_result) {
    check_job_system((job_system){.manner = RUN_ON_A_THREAD});
}

TEST(a_job_system_that_runs_tasks_only_in_wait_changes_no_result) {
    check_job_system((job_system){.manner = RUN_IN_WAIT});
}

TEST(a_job_system_that_runs_tasks_as_they_are_submitted_changes_no_result) {
    check_job_system((job_system){.manner = RUN_IN_SUBMIT});
}

static pthread_t test_thread;
static int events_checked;

static void check_surroundings(urto_world *world, const urto_collision *collision, void *context) {
    (void)world;
    (void)collision;
    const job_system *system = context;
    assert_true(pthread_equal(pthread_self(), test_thread));
    assert_int_equal(system->waited, system->submitted);
    events_checked++;
}

TEST(callbacks_run_on_the_calling_thread_once_every_task_has_finished) {
    job_system system = {.manner = RUN_ON_A_THREAD};
    urto_world *world = make_world();
    urto_world_set_threads(world, THREADS);
    urto_world_set_jobs(world, &(urto_job_system){submit, wait_for, &system});
    urto_callbacks callbacks = {.on_collision_enter = check_surroundings,
                                .on_collision_stay = check_surroundings,
                                .context = &system};
    urto_world_set_callbacks(world, &callbacks);
    test_thread = pthread_self();
    generator source = {0};
    pile_scene.build(world, &source);
    take_steps(world, 5);
    assert_true(system.submitted > 0);
    assert_true(events_checked > 1000);
}

TEST(a_job_system_gets_no_task_on_one_thread_or_once_it_is_removed) {
    job_system system = {.manner = RUN_IN_WAIT};
    urto_world *world = make_world();
    generator source = {0};
    pile_scene.build(world, &source);
    urto_world_set_jobs(world, &(urto_job_system){submit, wait_for, &system});
    assert_true(urto_world_jobs(world).submit == submit);
    assert_true(urto_world_jobs(world).wait == wait_for);
    assert_ptr_equal(urto_world_jobs(world).context, &system);
    take_steps(world, 3);

    urto_world_set_threads(world, 2);
    urto_world_set_jobs(world, NULL);
    assert_true(urto_world_jobs(world).submit != submit);
    take_steps(world, 3);
    assert_int_equal(system.submitted, 0);
}

typedef struct reading {
    const urto_world *world;
    uint64_t hash;
    float inertia;
} reading;

static void *read_world(void *context) {
    reading *result = context;
    urto_body bodies[64];
    urto_world_bodies(result->world, bodies, COUNT_OF(bodies));
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        result->inertia += urto_body_inertia(result->world, bodies[i]);
    }
    result->hash = urto_world_hash(result->world);
    return NULL;
}

TEST(const_calls_may_run_from_many_threads_straight_after_an_edit) {
    urto_world *world = make_world();
    generator source = {0};
    islands_scene.build(world, &source);
    pthread_t threads[THREADS];
    reading readings[THREADS];
    for (int i = 0; i < THREADS; i++) {
        readings[i] = (reading){.world = world};
        assert_int_equal(pthread_create(&threads[i], NULL, read_world, &readings[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(readings[i].hash, urto_world_hash(world));
        assert_exactly(readings[i].inertia, readings[0].inertia);
    }
}

static int lanes_of(urto_simd simd) {
    const int lanes[] = {0, 1, 4, 4, 8, 16};
    return lanes[simd];
}

TEST(the_simd_field_caps_the_lanes) {
    urto_world *changed = make_world();
    int widest = lanes_of(urto_world_simd(changed));
    for (urto_simd cap = URTO_SIMD_SCALAR; cap <= URTO_SIMD_AVX512; cap++) {
        urto_world_def def = urto_world_defaults();
        def.simd = cap;
        urto_simd used = urto_world_simd(make_world_from(def));
        assert_int_equal(lanes_of(used), lanes_of(cap) < widest ? lanes_of(cap) : widest);
        urto_world_set_simd(changed, cap);
        assert_int_equal(urto_world_simd(changed), used);
    }
}

TEST(the_environment_caps_the_lanes_too) {
    const char *outer = getenv("URTO_SIMD");
    if (outer) {
        /* The whole run is capped, and this test would lift the cap for those after it. */
        skip();
    }
    assert_int_equal(setenv("URTO_SIMD", "scalar", 1), 0);
    urto_world *capped = make_world();
    urto_world_set_simd(capped, URTO_SIMD_AVX2);
    urto_simd used = urto_world_simd(capped);
    assert_int_equal(unsetenv("URTO_SIMD"), 0);
    assert_int_equal(used, URTO_SIMD_SCALAR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_job_system_with_threads_of_its_own_changes_no_result),
        RULE(a_job_system_that_runs_tasks_only_in_wait_changes_no_result),
        RULE(callbacks_run_on_the_calling_thread_once_every_task_has_finished),
        RULE(a_job_system_gets_no_task_on_one_thread_or_once_it_is_removed),
        RULE(const_calls_may_run_from_many_threads_straight_after_an_edit),
        RULE(the_simd_field_caps_the_lanes),
        RULE(the_environment_caps_the_lanes_too),
        RULE(a_job_system_that_runs_tasks_as_they_are_submitted_changes_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
