#include "tests/bench/speed/compare.h"

#include "tests/bench/layout/support.h"
#include "tests/bench/speed/chart.h"
#include "tests/bench/speed/check.h"
#include "tests/bench/speed/resident.h"
#include "tests/bench/speed/run.h"

#include <stdio.h>
#include <stdlib.h>

/* One engine's runs of one scene. */
typedef struct series {
    const engine *physics;
    int count;
    double total_seconds[MAX_RUNS], slow_step_seconds[MAX_RUNS], peak_bytes[MAX_RUNS];
    run_result last;
    const char *fault;
} series;

typedef struct medians {
    double total_seconds, slow_step_seconds, peak_bytes;
} medians;

static bool is_sound(const run_result *run) { return run->fault[0] == '\0'; }

static void run_once(series *runs, const speed_scene *scene, const options *chosen) {
    runs->last = run_scene(scene, runs->physics, chosen->threads, steps_for(chosen, scene));
    runs->total_seconds[runs->count] = runs->last.total_seconds;
    runs->slow_step_seconds[runs->count] = runs->last.slow_step_seconds;
    runs->peak_bytes[runs->count++] = runs->last.peak_bytes;
    runs->fault = is_sound(&runs->last) ? NULL : runs->last.fault;
}

/* NULL if the engine was not chosen, or has failed. */
static series *find_passing(series *all, int count, const engine *physics) {
    for (int i = 0; i < count; i++) {
        if (all[i].physics == physics && !all[i].fault) {
            return &all[i];
        }
    }
    return NULL;
}

/* One run of each engine that has not failed. They take turns to go first. */
static void run_round(series *all, const speed_scene *scene, const options *chosen, int round) {
    int count = chosen->engine_count;
    for (int i = 0; i < count; i++) {
        series *runs = &all[(i + round) % count];
        if (!runs->fault) {
            run_once(runs, scene, chosen);
        }
    }
    const series *reference = find_passing(all, count, reference_engine);
    run_errors allowed = reference ? reference->last.errors : scene->bound;
    for (int i = 0; i < count; i++) {
        if (!all[i].fault) {
            all[i].fault = check_errors(all[i].last.errors, allowed);
        }
    }
}

static medians medians_of(series *runs) {
    return (medians){percentile(runs->total_seconds, runs->count, 0.5),
                     percentile(runs->slow_step_seconds, runs->count, 0.5),
                     percentile(runs->peak_bytes, runs->count, 0.5)};
}

static void print_figure(double figure, double urto_figure, double unit) {
    printf(" %8.2f ", figure / unit);
    if (urto_figure > 0) {
        printf("(%5.2fx) |", figure / urto_figure);
    } else {
        printf("%8s |", "");
    }
}

static void print_errors(error_summary errors, bool measured) {
    if (measured) {
        printf(" %6.2f, %7.2f |", 1e3 * errors.mean, 1e3 * errors.high);
    } else {
        printf(" %15s |", "");
    }
}

static void print_row(const speed_scene *scene, series *runs, series *urto) {
    printf("| %-9s | %-10s |", scene->name, runs->physics->title);
    if (runs->fault) {
        printf(" %17s | %17s | %17s |", "", "", "");
    } else {
        medians own = medians_of(runs);
        medians base = urto && urto != runs ? medians_of(urto) : (medians){0, 0, 0};
        print_figure(own.total_seconds, base.total_seconds, 1e-3);
        print_figure(own.slow_step_seconds, base.slow_step_seconds, 1e-3);
        print_figure(own.peak_bytes, base.peak_bytes, 1e6);
    }
    print_errors(runs->last.errors.depth, is_sound(&runs->last));
    print_errors(runs->last.errors.joints, is_sound(&runs->last) && scene->bound.joints.mean > 0);
    printf(" %s%s |\n", runs->fault ? "FAIL: " : "pass", runs->fault ? runs->fault : "");
}

static void print_method(const options *chosen) {
    printf("Median of %d interleaved runs; in brackets, the ratio to Urto.\n"
           "Memory is the peak growth of resident memory, %s program code.\n"
           "Depth is each body's deepest overlap. Joint error is each hinge's gap, plus the\n"
           "arc by which it is past a limit. Each is a mean and a 99th percentile, averaged over\n"
           "checkpoints along the run. None may exceed Box2D's by over %g mm; without a sound\n"
           "run of Box2D, the bounds of --list apply. A run that fails has no time.\n",
           chosen->runs, CAN_MAKE_CODE_RESIDENT ? "without" : "with", 1e3 * ERROR_RESOLUTION);
}

static void print_heading(const options *chosen) {
    printf("\nOn %d thread%s:\n\n", chosen->threads, chosen->threads > 1 ? "s" : "");
    printf("| Scene     | Engine     |         Total, ms |      99%% step, ms |   Peak memory, MB "
           "|       Depth, mm | Joint error, mm | Check |\n"
           "|-----------|------------|------------------:|------------------:|------------------:"
           "|----------------:|----------------:|-------|\n");
}

/* Each engine's time over Urto's in each chosen scene; 0 unless both passed. */
typedef struct ratio_table {
    double of[MAX_SPEED_SCENES][MAX_ENGINES];
} ratio_table;

static bool compare_scene(const speed_scene *scene, const options *chosen, double *ratios) {
    series *all = allocate(chosen->engine_count, sizeof *all);
    for (int i = 0; i < chosen->engine_count; i++) {
        all[i].physics = chosen->engines[i];
    }
    for (int round = 0; round < chosen->runs; round++) {
        run_round(all, scene, chosen, round);
    }
    series *urto = find_passing(all, chosen->engine_count, &engine_urto);
    bool passed = true;
    for (int i = 0; i < chosen->engine_count; i++) {
        print_row(scene, &all[i], urto);
        if (all[i].physics == &engine_urto) {
            passed = !all[i].fault;
        } else if (urto && !all[i].fault) {
            ratios[i] = medians_of(&all[i]).total_seconds / medians_of(urto).total_seconds;
        }
    }
    free(all);
    return passed;
}

/* Over the standard scenes, or the varied ones. */
typedef struct geometric_mean {
    double ratio; /* 0 if no scene has one */
    int passed, scenes;
} geometric_mean;

static geometric_mean mean_of(const options *chosen, const ratio_table *ratios, int peer,
                              bool varied) {
    geometric_mean mean = {0, 0, 0};
    double sum_of_logarithms = 0;
    for (int i = 0; i < chosen->scene_count; i++) {
        if (chosen->scenes[i]->is_varied != varied) {
            continue;
        }
        mean.scenes++;
        if (ratios->of[i][peer] > 0) {
            sum_of_logarithms += log(ratios->of[i][peer]);
            mean.passed++;
        }
    }
    mean.ratio = mean.passed > 0 ? exp(sum_of_logarithms / mean.passed) : 0;
    return mean;
}

static void print_means(const options *chosen, const ratio_table *ratios, bool varied) {
    for (int i = 0; i < chosen->engine_count; i++) {
        geometric_mean mean = mean_of(chosen, ratios, i, varied);
        if (mean.passed > 0) {
            printf(
                "\n%s takes %.2f times as long as Urto: the geometric mean over the %s scenes that "
                "both pass, %d of %d.\n",
                chosen->engines[i]->title, mean.ratio, varied ? "varied" : "standard", mean.passed,
                mean.scenes);
        }
    }
}

static bool compare_scenes(const options *chosen, ratio_table *ratios) {
    bool passed = true;
    print_heading(chosen);
    for (int i = 0; i < chosen->scene_count; i++) {
        passed = compare_scene(chosen->scenes[i], chosen, ratios->of[i]) && passed;
    }
    print_means(chosen, ratios, false);
    print_means(chosen, ratios, true);
    return passed;
}

#define CHARTED_PEER 1 /* the engine after Urto */

/* A mean that would leave out a failed scene is not drawn. */
static void chart_scenes(chart *figures, const options *chosen, const ratio_table *ratios,
                         bool varied) {
    for (int i = 0; i < chosen->scene_count; i++) {
        if (chosen->scenes[i]->is_varied == varied) {
            chart_row *row = &figures->rows[figures->row_count++];
            row->name = chosen->scenes[i]->name;
            for (int bar = 0; bar < figures->bars_per_row; bar++) {
                row->ratios[bar] = ratios[bar].of[i][CHARTED_PEER];
            }
        }
    }
    if (mean_of(chosen, ratios, CHARTED_PEER, varied).scenes < 2) {
        return;
    }
    chart_row *row = &figures->rows[figures->row_count++];
    *row = (chart_row){varied ? "mean of varied" : "geometric mean", .is_mean = true};
    for (int bar = 0; bar < figures->bars_per_row; bar++) {
        geometric_mean mean = mean_of(chosen, &ratios[bar], CHARTED_PEER, varied);
        row->ratios[bar] = mean.passed == mean.scenes ? mean.ratio : 0;
    }
}

static void save_chart(const options *chosen, const ratio_table *ratios) {
    chart figures = {.peer = chosen->engines[CHARTED_PEER]->title,
                     .bars_per_row = chosen->thread_counts_given};
    for (int bar = 0; bar < figures.bars_per_row; bar++) {
        figures.threads[bar] = chosen->thread_counts[bar];
    }
    chart_scenes(&figures, chosen, ratios, false);
    chart_scenes(&figures, chosen, ratios, true);
    FILE *file = fopen(chosen->chart_path, "w");
    if (file) {
        write_chart(file, &figures);
    }
    if (!file || fclose(file) != 0) {
        give_up("cannot write the chart");
    }
}

bool compare_speed(const options *chosen) {
    ratio_table ratios[MAX_THREAD_COUNTS] = {0};
    bool passed = true;
    print_method(chosen);
    for (int i = 0; i < chosen->thread_counts_given; i++) {
        options at_count = *chosen;
        at_count.threads = chosen->thread_counts[i];
        passed = compare_scenes(&at_count, &ratios[i]) && passed;
    }
    if (chosen->chart_path) {
        save_chart(chosen, ratios);
    }
    return passed;
}
