/* urto-bench: Urto beside other engines, on the same scenes. */
#include "tests/bench/accuracy/compare.h"
#include "tests/bench/clock.h"
#include "tests/bench/options.h"
#include "tests/bench/snapshots/compare.h"
#include "tests/bench/speed/compare.h"
#include "tests/bench/speed/profile.h"

#include <stdio.h>
#include <stdlib.h>

#define EXIT_USAGE 2

static void print_setup(const options *chosen) {
    for (int i = 0; i < chosen->engine_count; i++) {
        char description[100];
        chosen->engines[i]->describe(description, sizeof description);
        printf("- %s %s\n", chosen->engines[i]->title, description);
    }
    if (chosen->mode == MODE_SCALING) {
        printf("- Cores: %d\n", core_count());
    } else {
        printf("- Threads:");
        for (int i = 0; i < chosen->thread_counts_given; i++) {
            printf(" %d%s", chosen->thread_counts[i],
                   i + 1 < chosen->thread_counts_given ? "," : "\n");
        }
    }
    if (chosen->processor_time) {
        printf("- Clock: processor time\n");
    }
    if (chosen->steps) {
        printf("- Steps: %d, in place of each scene's own\n", chosen->steps);
    }
    printf("\n");
}

static void print_list(const options *chosen) {
    printf("| Scene     | Steps | Depth bound: mean, 99%%, mm | Joint bound, mm | Contents |\n"
           "|-----------|------:|---------------------------:|----------------:|----------|\n");
    for (int i = 0; i < chosen->scene_count; i++) {
        const speed_scene *scene = chosen->scenes[i];
        run_errors bound = scene->bound;
        printf("| %-9s | %5d | %20g, %4g | %9g, %4g | %s |\n", scene->name, scene->steps,
               1e3 * bound.depth.mean, 1e3 * bound.depth.high, 1e3 * bound.joints.mean,
               1e3 * bound.joints.high, scene->contents);
    }
    printf("\nEngines:");
    for (int i = 0; i < chosen->engine_count; i++) {
        printf(" %s", chosen->engines[i]->name);
    }
    printf("\n");
}

int main(int count, char **arguments) {
    options chosen;
    if (!parse_options(count, arguments, &chosen)) {
        return EXIT_USAGE;
    }
    if (chosen.processor_time) {
        use_processor_time();
    }
    bool passed = true;
    switch (chosen.mode) {
    case MODE_SPEED:
        print_setup(&chosen);
        passed = compare_speed(&chosen);
        break;
    case MODE_PROFILE:
        print_setup(&chosen);
        print_profile(&chosen);
        break;
    case MODE_ACCURACY:
        print_setup(&chosen);
        passed = compare_accuracy(&chosen);
        break;
    case MODE_GEOMETRY:
    case MODE_SCALING:
        print_setup(&chosen);
        passed = measure_topics(&chosen);
        break;
    case MODE_SNAPSHOTS:
        print_setup(&chosen);
        passed = compare_snapshots(&chosen);
        break;
    case MODE_LIST:
        print_list(&chosen);
        break;
    case MODE_HELP:
        print_help();
        break;
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
