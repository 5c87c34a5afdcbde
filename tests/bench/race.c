#include "tests/bench/race.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct history {
    double laps[MAX_LAPS][MAX_RUNS];
    bool was_wrong;
} history;

void race(const options *chosen, entrant *entrants, int count) {
    history *all = allocate(count, sizeof *all);
    for (int round = 0; round < chosen->runs; round++) {
        for (int turn = 0; turn < count; turn++) {
            int i = (round + turn) % count;
            double laps[MAX_LAPS] = {0};
            if (!entrants[i].run(entrants[i].job, laps)) {
                all[i].was_wrong = true;
            }
            for (int lap = 0; lap < MAX_LAPS; lap++) {
                all[i].laps[lap][round] = laps[lap];
            }
        }
    }
    for (int i = 0; i < count; i++) {
        for (int lap = 0; lap < MAX_LAPS; lap++) {
            entrants[i].laps[lap] =
                all[i].was_wrong ? nan("") : percentile(all[i].laps[lap], chosen->runs, 0.5);
        }
    }
    free(all);
}

report open_report(const options *chosen) {
    printf("Median of %d interleaved runs. A job with a wrong result has no time.\n\n",
           chosen->runs);
    return (report){.chosen = chosen};
}

const char *judge(report *table, bool is_wrong, bool has_target, bool is_met) {
    table->any_wrong = table->any_wrong || is_wrong;
    if (is_wrong) {
        return "WRONG";
    }
    if (!has_target || table->chosen->shrink > 1) {
        return "";
    }
    return is_met ? "met" : "MISSED";
}

static void print_heading(void) {
    printf("| %-30s | %-28s |     Urto |  Against |  Ratio | Target       | Result |\n"
           "|--------------------------------|------------------------------"
           "|---------:|---------:|-------:|--------------|--------|\n",
           "Subject", "Job");
}

typedef struct scaled_time {
    double figure;
    const char *unit;
} scaled_time;

static scaled_time in_units(double seconds) {
    const char *const units[] = {"ns", "us", "ms", "s"};
    double figure = seconds * 1e9;
    int unit = 0;
    for (; fabs(figure) >= 999.5 && unit + 1 < COUNT_OF(units); unit++) {
        figure /= 1000;
    }
    return (scaled_time){figure, units[unit]};
}

/* A difference of two times can be negative. */
static void print_seconds(double seconds) {
    if (fabs(seconds) > 0) {
        scaled_time shown = in_units(seconds);
        printf(" %5.3g %-2s |", shown.figure, shown.unit);
    } else {
        printf(" %8s |", "");
    }
}

typedef struct row {
    const char *what;
    double seconds, against, ratio;
    char target[24];
    bool is_met;
} row;

static void print_row(report *table, const row *figures) {
    if (!table->has_heading) {
        print_heading();
        table->has_heading = true;
    }
    bool has_target = figures->target[0] != '\0' && table->chosen->shrink == 1;
    printf("| %-30s | %-28s |", table->subject, figures->what);
    print_seconds(figures->seconds);
    print_seconds(figures->against);
    if (figures->ratio > 0) {
        printf(" %6.*f |", figures->ratio < 10 ? 2 : 1, figures->ratio);
    } else {
        printf(" %6s |", "");
    }
    printf(" %-12s | %-6s |\n", has_target ? figures->target : "",
           judge(table, isnan(figures->seconds + figures->against), has_target, figures->is_met));
    fflush(stdout);
}

void report_time(report *table, const char *what, double seconds, double most_seconds) {
    row figures = {what, seconds, .is_met = seconds < most_seconds};
    if (most_seconds != NO_TARGET) {
        scaled_time most = in_units(most_seconds);
        snprintf(figures.target, sizeof figures.target, "under %g %s", most.figure, most.unit);
    }
    print_row(table, &figures);
}

void report_growth(report *table, const char *what, double seconds, double smaller_seconds,
                   double most_times) {
    double ratio = seconds / smaller_seconds;
    row figures = {what, seconds, smaller_seconds, ratio, .is_met = ratio <= most_times};
    if (most_times != NO_TARGET) {
        snprintf(figures.target, sizeof figures.target, "at most %g", most_times);
    }
    print_row(table, &figures);
}

void report_lead(report *table, const char *what, double seconds, double peer_seconds,
                 double least_times) {
    double ratio = peer_seconds / seconds;
    row figures = {what, seconds, peer_seconds, ratio, .is_met = ratio >= least_times};
    if (least_times != NO_TARGET && peer_seconds != 0) {
        snprintf(figures.target, sizeof figures.target, "at least %g", least_times);
    }
    print_row(table, &figures);
}
