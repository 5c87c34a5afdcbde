#include "tests/bench/accuracy/compare.h"

#include "tests/bench/accuracy/scene.h"

#include <stdio.h>

static void print_amount(double amount, unit shown_in) {
    double shown = amount * shown_in.per_si_unit;
    if (shown >= 10) {
        printf("%.0f%s", shown, shown_in.symbol);
    } else if (shown >= 1e-4 || shown == 0) {
        printf("%.2g%s", shown, shown_in.symbol);
    } else {
        printf("under 0.0001%s", shown_in.symbol);
    }
}

static void print_bounds(const trial *run) {
    for (int i = 0; i < run->figure_count; i++) {
        const figure *entry = &run->figures[i];
        printf("%s%s: ", i ? "; " : " ", entry->name);
        if (entry->unit.symbol) {
            print_amount(entry->bound, entry->unit);
        } else {
            printf("never");
        }
    }
    printf(" |");
}

static void print_figures(const trial *run) {
    printf(" %s", trial_passed(run) ? "pass" : "**FAIL**");
    for (int i = 0; i < run->figure_count; i++) {
        const figure *entry = &run->figures[i];
        printf("%s", i ? "; " : ": ");
        if (!entry->unit.symbol) {
            printf("%d of %d", entry->failures, entry->cases);
            continue;
        }
        print_amount(entry->worst, entry->unit);
        if (entry->failures > 0 && entry->cases > 1) {
            printf(" (%d of %d over)", entry->failures, entry->cases);
        }
    }
    printf(" |");
}

bool compare_accuracy(const options *chosen) {
    printf("Each engine's figures are its worst over a scene's cases, in the order of the bounds."
           "\n\n| Scene | At most |");
    for (int i = 0; i < chosen->engine_count; i++) {
        printf(" %s |", chosen->engines[i]->title);
    }
    printf("\n|---|---|");
    for (int i = 0; i < chosen->engine_count; i++) {
        printf("---|");
    }
    bool passed = true;
    for (int row = 0; row < accuracy_scene_count; row++) {
        printf("\n| %s |", accuracy_scenes[row].contents);
        for (int i = 0; i < chosen->engine_count; i++) {
            trial run = run_trial(accuracy_scenes[row].measure, chosen->engines[i], PLAIN_SEED);
            if (i == 0) {
                print_bounds(&run);
            }
            print_figures(&run);
            passed = passed && (run.physics != &engine_urto || trial_passed(&run));
        }
    }
    printf("\n");
    return passed;
}
