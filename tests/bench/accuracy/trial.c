#include "tests/bench/accuracy/trial.h"

#include "tests/bench/layout/support.h"

#include <string.h>

#define MAX_OFFSET 20.0

static void draw_variation(trial *run) {
    /* In turn, so that a few seeds cover both extremes. */
    static const double rates[] = {60, 30, 240, 50, 120, 72, 144};
    run->dt = 1 / rates[run->seed % COUNT_OF(rates)];
    run->scale = exp2(random_between(&run->random, -2, 2));
    run->speed = exp2(random_between(&run->random, -1, 1));
    /* Some stay square to the axes, where ties between features are exact. */
    run->angle = run->seed % 3 == 0 ? 0 : random_between(&run->random, -PI, PI);
    run->offset.x = random_between(&run->random, -MAX_OFFSET, MAX_OFFSET);
    run->offset.y = random_between(&run->random, -MAX_OFFSET, MAX_OFFSET);
}

trial plan_trial(const engine *physics, int seed) {
    trial run = {.physics = physics,
                 .seed = seed,
                 .random = {(uint64_t)seed},
                 .scale = 1,
                 .speed = 1,
                 .dt = DEFAULT_DT};
    if (seed != PLAIN_SEED) {
        draw_variation(&run);
    }
    return run;
}

trial run_trial(accuracy_scene_fn *scene, const engine *physics, int seed) {
    trial run = plan_trial(physics, seed);
    scene(&run);
    return run;
}

bool trial_passed(const trial *run) {
    for (int i = 0; i < run->figure_count; i++) {
        if (run->figures[i].failures > 0) {
            return false;
        }
    }
    return run->figure_count > 0;
}

int case_count(const trial *run, int plain, int varied) {
    return run->seed == PLAIN_SEED ? plain : varied;
}

double spread(trial *run, int index, int count, double low, double high) {
    return vary(run, count > 1 ? low + (high - low) * index / (count - 1) : low, low, high);
}

double vary(trial *run, double plain, double low, double high) {
    return run->seed == PLAIN_SEED ? plain : random_between(&run->random, low, high);
}

int vary_choice(trial *run, int plain, int count) {
    return run->seed == PLAIN_SEED ? plain : random_below(&run->random, count);
}

form_kind vary_form(trial *run, form_kind plain) {
    return (form_kind)vary_choice(run, (int)plain, FORM_KINDS);
}

form_kind vary_flat_form(trial *run, form_kind plain) {
    return (form_kind)vary_choice(run, (int)plain, FORM_BALL);
}

static figure *figure_named(trial *run, const char *name) {
    for (int i = 0; i < run->figure_count; i++) {
        if (strcmp(run->figures[i].name, name) == 0) {
            return &run->figures[i];
        }
    }
    if (run->figure_count == MAX_FIGURES) {
        give_up("an accuracy scene has too many figures");
    }
    run->figures[run->figure_count] = (figure){.name = name, .worst = -HUGE_VAL};
    return &run->figures[run->figure_count++];
}

void record(trial *run, const char *name, double error, double bound, unit shown_in) {
    figure *entry = figure_named(run, name);
    entry->unit = shown_in;
    entry->bound = bound;
    entry->cases++;
    entry->failures += !(error <= bound);
    if (isnan(error) || error > entry->worst) {
        entry->worst = error;
        memcpy(entry->worst_case, run->current_case, sizeof entry->worst_case);
    }
}

void record_fault(trial *run, const char *name, bool happened) {
    record(run, name, happened, 0, OCCURRENCE);
}
