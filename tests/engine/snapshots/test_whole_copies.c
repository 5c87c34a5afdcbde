/* A snapshot copies only marked pages. These hold it to a copy of everything, byte for byte. */
#include "tests/engine/snapshots/whole_copy.h"
#include "tests/engine/snapshots/yard.h"
#include "tests/support/fixture.h"
#include "tests/support/ledger.h"

enum {
    RING = 8,
    SAVERS = 3,
};

typedef struct checkpoint {
    urto_snapshot *snapshot;
    whole_copy whole;
} checkpoint;

static void count_refusal(urto_status status, const char *message, void *context) {
    (void)message;
    assert_int_not_equal(status, URTO_ERROR_MEMORY);
    ++*(int *)context;
}

static void assert_same_bytes(const urto_world *world, const whole_copy *whole) {
    int offset = first_difference(world, whole);
    if (offset >= 0) {
        fail_msg("at step %d, the array %d bytes into the scene differs",
                 (int)urto_world_step_count(world), offset);
    }
}

/* The witness has another allocator, so it takes every page of the snapshot. */
static void assert_holds(const checkpoint *saved, urto_world *witness) {
    assert_ok(urto_world_restore(witness, saved->snapshot));
    assert_same_bytes(witness, &saved->whole);
}

static void save(urto_world *world, checkpoint *saved) {
    if (saved->snapshot) {
        assert_ok(urto_world_save(world, saved->snapshot));
    } else {
        saved->snapshot = urto_snapshot_create(world);
    }
    copy_whole(world, &saved->whole);
}

static void discard(checkpoint *saved) {
    urto_snapshot_destroy(saved->snapshot);
    saved->snapshot = NULL;
    free_whole_copy(&saved->whole);
}

static void play_a_round(urto_world *world, urto_world *witness, checkpoint *saved,
                         generator *source) {
    if (random_one_in(source, 3)) {
        disturb_yard(world, source);
    } else {
        take_steps(world, random_one_in(source, 12) ? 20 : 1);
    }
    int choice = random_index(source, 16);
    if (choice == 0) {
        discard(saved);
    } else if (choice < 4 && saved->snapshot) {
        assert_ok(urto_world_restore(world, saved->snapshot));
        assert_same_bytes(world, &saved->whole);
    } else {
        save(world, saved);
        assert_holds(saved, witness);
    }
}

/* Now and then another world takes over the ring: one that can share its pages, or one that cannot.
 */
static void play_at_random(uint64_t seed, int threads, int rounds) {
    generator source = {seed};
    urto_world *worlds[] = {make_world(), make_world(), urto_world_create(NULL)};
    urto_world *witness = urto_world_create(NULL);
    checkpoint ring[RING] = {0};
    int refusals = 0;
    build_yard(worlds[0], &source);
    save(worlds[0], &ring[0]);
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        urto_world_set_on_error(worlds[i], count_refusal, &refusals);
        urto_world_set_threads(worlds[i], threads);
        urto_world_restore(worlds[i], ring[0].snapshot);
    }
    for (int round = 0; round < rounds; round++) {
        int turn = random_index(&source, 40);
        play_a_round(worlds[turn < COUNT_OF(worlds) ? turn : 0], witness,
                     &ring[random_index(&source, RING)], &source);
    }
    assert_in_range(refusals, 0, rounds / 10);
    discard_world(worlds[0]);
    discard_world(worlds[1]);
    urto_world_destroy(worlds[2]);
    for (int i = 0; i < RING; i++) {
        if (ring[i].snapshot) {
            assert_holds(&ring[i], witness);
        }
        discard(&ring[i]);
    }
    urto_world_destroy(witness);
}

TEST(every_save_and_restore_among_random_calls_equals_a_whole_copy) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        play_at_random(seed, 1, 900);
    }
}

/* The step packs the tree into fewer nodes, and the restore then moves only those to more room. The
 * rest are in pages that nothing wrote, and that the two snapshots share. */
TEST(an_array_that_shrank_and_must_regrow_for_another_worlds_snapshot_gets_its_tail_back) {
    urto_world *world = make_world(), *other = make_world();
    urto_collider walls[600];
    for (int i = 0; i < COUNT_OF(walls); i++) {
        walls[i] = add_wall(world, "wall", vec2(2 * (float)i, 0), 1, 1);
    }
    take_steps(world, 1);
    for (int i = 50; i < COUNT_OF(walls); i++) {
        assert_ok(urto_collider_set_enabled(world, walls[i], false));
    }
    checkpoint shared = {0}, grown = {0};
    save(world, &shared);
    take_steps(world, 1);

    assert_ok(urto_world_restore(other, shared.snapshot));
    urto_collider_def spare = urto_collider_defaults();
    spare.enabled = false;
    for (int i = 0; i < 4 * COUNT_OF(walls); i++) {
        urto_add_circle(other, URTO_NO_BODY, &spare, 1);
    }
    save(other, &grown);
    assert_ok(urto_world_restore(world, grown.snapshot));
    assert_same_bytes(world, &grown.whole);
    discard(&shared);
    discard(&grown);
}

TEST(what_worker_threads_write_is_saved) {
    urto_world *world = make_world();
    urto_world *witness = urto_world_create(NULL);
    checkpoint saved = {0};
    urto_world_set_threads(world, 2);
    add_wall(world, "floor", vec2(0, -0.5f), 8000, 1);
    for (int i = 0; i < 3000; i++) {
        thing crate = add_crate(world, "crate", 1.5f * (float)i - 2250, 0.5f);
        urto_body_set_awake(world, crate.body, i < 700);
        if (i < 700) {
            urto_body_set_velocity(world, crate.body, vec2(3, 0));
        }
    }
    for (int step = 0; step < 10; step++) {
        take_steps(world, 1);
        save(world, &saved);
        assert_holds(&saved, witness);
    }
    discard(&saved);
    urto_world_destroy(witness);
}

typedef struct saver {
    const urto_world *world;
    urto_world *own;
    urto_snapshot *snapshot;
    pthread_t thread;
} saver;

static void *save_and_restore(void *context) {
    saver *self = context;
    urto_snapshot_destroy(self->snapshot);
    self->snapshot = urto_snapshot_create(self->world);
    urto_world_save(self->world, self->snapshot);
    urto_world_restore(self->own, self->snapshot);
    return NULL;
}

TEST(several_threads_may_save_one_world_at_once) {
    generator source = {5};
    urto_world *world = urto_world_create(NULL);
    int refusals = 0;
    urto_world_set_on_error(world, count_refusal, &refusals);
    build_yard(world, &source);
    saver savers[SAVERS];
    whole_copy whole = {0};
    for (int i = 0; i < SAVERS; i++) {
        savers[i] = (saver){.world = world, .own = urto_world_create(NULL)};
    }
    for (int round = 0; round < 20; round++) {
        disturb_yard(world, &source);
        take_steps(world, 1);
        copy_whole(world, &whole);
        for (int i = 0; i < SAVERS; i++) {
            assert_int_equal(pthread_create(&savers[i].thread, NULL, save_and_restore, &savers[i]),
                             0);
        }
        for (int i = 0; i < SAVERS; i++) {
            pthread_join(savers[i].thread, NULL);
            assert_same_bytes(savers[i].own, &whole);
        }
    }
    for (int i = 0; i < SAVERS; i++) {
        urto_snapshot_destroy(savers[i].snapshot);
        urto_world_destroy(savers[i].own);
    }
    free_whole_copy(&whole);
    urto_world_destroy(world);
}

/* Memory that a failed try was given is kept, so the tries reach every request in turn. */
static int fail_until_it_fits(ledger *accounts, urto_world *world, checkpoint *saved,
                              urto_world *witness, bool restores) {
    uint64_t hash = urto_world_hash(world);
    for (int failures = 0;; failures++) {
        accounts->failing_request = accounts->requests + 1 + failures % 2;
        urto_status status = restores ? urto_world_restore(world, saved->snapshot)
                                      : urto_world_save(world, saved->snapshot);
        accounts->failing_request = 0;
        if (status == URTO_OK) {
            return failures;
        }
        assert_int_equal(claim_reports(URTO_ERROR_MEMORY), 1);
        assert_int_equal(urto_world_hash(world), hash);
        assert_holds(saved, witness);
    }
}

TEST(a_save_or_restore_that_runs_out_of_memory_changes_neither_side) {
    ledger accounts;
    urto_world_def def = urto_world_defaults();
    def.allocator = open_ledger(&accounts);
    def.on_error = collect_report;
    urto_world *world = urto_world_create(&def);
    urto_world *other = urto_world_create(&def);
    urto_world *witness = urto_world_create(NULL);
    checkpoint saved = {0};
    add_crate(other, "crate", 0, 0);
    save(world, &saved);
    build_yard(world, &(generator){6});

    assert_true(fail_until_it_fits(&accounts, world, &saved, witness, false) > 10);
    copy_whole(world, &saved.whole);
    assert_holds(&saved, witness);
    assert_true(fail_until_it_fits(&accounts, other, &saved, witness, true) > 50);
    assert_same_bytes(other, &saved.whole);

    discard(&saved);
    urto_world_destroy(world);
    urto_world_destroy(other);
    urto_world_destroy(witness);
    assert_true(ledger_is_settled(&accounts));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(every_save_and_restore_among_random_calls_equals_a_whole_copy),
        RULE(an_array_that_shrank_and_must_regrow_for_another_worlds_snapshot_gets_its_tail_back),
        RULE(what_worker_threads_write_is_saved),
        RULE(several_threads_may_save_one_world_at_once),
        RULE(a_save_or_restore_that_runs_out_of_memory_changes_neither_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
