#include "tests/accuracy/hold.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#define MAX_SEED 1000000000

typedef struct job {
    accuracy_scene_fn *scene;
    int first_seed, last_seed;
} job;

static void report(const trial *run) {
    print_error("seed %d: scale %g, speed x%g, dt 1/%g, angle %g, offset (%g, %g)\n", run->seed,
                run->scale, run->speed, 1 / run->dt, run->angle, run->offset.x, run->offset.y);
    for (const figure *entry = run->figures; entry < run->figures + run->figure_count; entry++) {
        if (entry->failures == 0) {
            continue;
        }
        print_error("    %s", entry->name);
        const char *symbol = entry->unit.symbol;
        if (symbol) {
            print_error(" %.3g%s, over %g%s", entry->worst * entry->unit.per_si_unit, symbol,
                        entry->bound * entry->unit.per_si_unit, symbol);
        }
        print_error(" (%d of %d cases): %s\n", entry->failures, entry->cases, entry->worst_case);
    }
}

static void run_job(void **state) {
    const job *work = *state;
    int failures = 0;
    for (int seed = work->first_seed; seed <= work->last_seed; seed++) {
        trial run = run_trial(work->scene, &engine_urto, seed);
        if (!trial_passed(&run)) {
            report(&run);
            failures++;
        }
    }
    if (failures > 0) {
        fail_msg("%d of %d seeds failed", failures, work->last_seed - work->first_seed + 1);
    }
}

/* Negative unless it is a seed. */
static int parse_seed(const char *text) {
    char *end = NULL;
    long seed = strtol(text, &end, 10);
    return end == text || *end != '\0' || seed < 0 || seed > MAX_SEED ? -1 : (int)seed;
}

int hold_to(const rule *rules, int rule_count, int argument_count, char **arguments) {
    int first = argument_count > 2 ? parse_seed(arguments[2]) : PLAIN_SEED;
    int last = argument_count > 3 ? parse_seed(arguments[3]) : first;
    if (argument_count > 4 || first < 0 || last < first) {
        fprintf(stderr, "Usage: %s [TEST_PATTERN [FIRST_SEED [LAST_SEED]]]\n", arguments[0]);
        return EXIT_FAILURE;
    }
    if (argument_count > 1) {
        cmocka_set_test_filter(arguments[1]);
    }
    job *jobs = allocate(rule_count, sizeof *jobs);
    struct CMUnitTest *tests = allocate(rule_count, sizeof *tests);
    for (int i = 0; i < rule_count; i++) {
        jobs[i] = (job){rules[i].scene, first, argument_count > 2 ? last : rules[i].variations};
        tests[i] = (struct CMUnitTest){
            .name = rules[i].name, .test_func = run_job, .initial_state = &jobs[i]};
    }
    /* The usual macro needs an array whose size is known when compiling. */
    int failures = _cmocka_run_group_tests("accuracy", tests, (size_t)rule_count, NULL, NULL);
    free(tests);
    free(jobs);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
