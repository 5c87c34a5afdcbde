/* The command line. */
#ifndef BENCH_OPTIONS_H
#define BENCH_OPTIONS_H

#include "tests/bench/engines/installed.h"
#include "tests/bench/speed/scene.h"
#include "tests/bench/topics.h"

#define MAX_THREAD_COUNTS 4
#define MAX_RUNS 1000
#define MAX_SHRINK 100
#define MAX_STEPS 10000000

typedef enum mode {
    MODE_SPEED,
    MODE_PROFILE,
    MODE_ACCURACY,
    MODE_GEOMETRY,
    MODE_SCALING,
    MODE_SNAPSHOTS,
    MODE_LIST,
    MODE_HELP,
} mode;

typedef struct options {
    mode mode;
    const speed_scene *scenes[MAX_SPEED_SCENES];
    const engine *engines[MAX_ENGINES];
    int scene_count, engine_count;
    int thread_counts[MAX_THREAD_COUNTS]; /* only the speed scenes take more than one */
    int thread_counts_given;
    int threads; /* the count in use: the first, to begin with */
    int runs;
    const char *chart_path; /* NULL for no chart */
    int steps;              /* 0 for each scene's own */
    bool topics[TOPICS];
    int shrink; /* divides the sizes of the geometry, scaling and snapshot jobs */
    bool processor_time;
} options;

/* Says what is wrong on standard error and returns false if the arguments make no sense. */
bool parse_options(int count, char **arguments, options *chosen);
void print_help(void);

int steps_for(const options *chosen, const speed_scene *scene);

#endif
