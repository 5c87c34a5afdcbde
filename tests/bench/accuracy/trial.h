/* One accuracy scene on one engine: the variation that goes in, and the figures that come out.
 *
 * Seed 0 is a scene's plain form. Any other seed changes its scale, speed, place, angle and fixed
 * step, and lets it draw its cases and shapes at random. C leaves the order of arguments and
 * initialisers open, so draw at most once in a statement. */
#ifndef BENCH_TRIAL_H
#define BENCH_TRIAL_H

#include "tests/bench/accuracy/form.h"
#include "tests/bench/engines/engine.h"
#include "tests/bench/layout/random.h"

#include <stdio.h>

#define PLAIN_SEED 0
#define MAX_FIGURES 6
#define CASE_TEXT 256

typedef struct unit {
    const char *symbol;
    double per_si_unit;
} unit;

#define PERCENT ((unit){"%", 100})
#define MILLIMETERS ((unit){" mm", 1000})
#define METERS_A_SECOND ((unit){" m/s", 1})
/* For something that either happens, 1, or does not, 0. */
#define OCCURRENCE ((unit){NULL, 1})

/* An error that must not exceed its bound, over all the cases of a trial. */
typedef struct figure {
    const char *name;
    unit unit;
    double worst, bound;
    int cases, failures;
    char worst_case[CASE_TEXT];
} figure;

typedef struct trial {
    const engine *physics;
    int seed;
    generator random;
    double scale, speed; /* factors for the scene to apply */
    double dt, angle;    /* these and the offset are applied by the stage */
    vector offset;
    /* With this, no case is stepped: each is only shown to it. */
    void (*preview)(struct trial *run, const layout *plan);

    char current_case[CASE_TEXT];
    figure figures[MAX_FIGURES];
    int figure_count;
} trial;

typedef void accuracy_scene_fn(trial *run);

trial run_trial(accuracy_scene_fn *scene, const engine *physics, int seed);
/* The same before the scene has run. */
trial plan_trial(const engine *physics, int seed);
bool trial_passed(const trial *run);

/* `plain` in the plain form, and otherwise `varied`: a variation needs fewer cases. */
int case_count(const trial *run, int plain, int varied);
/* Case `index` of `count`, evenly spaced, in the plain form; otherwise anywhere in the range. */
double spread(trial *run, int index, int count, double low, double high);
/* These give `plain` in the plain form, and otherwise draw. */
double vary(trial *run, double plain, double low, double high);
int vary_choice(trial *run, int plain, int count);
form_kind vary_form(trial *run, form_kind plain);
form_kind vary_flat_form(trial *run, form_kind plain);

/* Describes the case that the next figures belong to, so that a failure can be reproduced. */
#define name_case(run, ...) snprintf((run)->current_case, CASE_TEXT, __VA_ARGS__)
/* `error` and `bound` are in SI units, or shares of 1. A name's bound is the same in every case. */
void record(trial *run, const char *name, double error, double bound, unit shown_in);
void record_fault(trial *run, const char *name, bool happened);

#endif
