/* Times a few jobs against each other, and prints their figures as rows of one Markdown table. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include "tests/bench/options.h"

#define MAX_LAPS 9
#define NO_TARGET 0

typedef struct entrant {
    /* Does the job once, stores the seconds of each of its parts, and says if its result is right.
     */
    bool (*run)(void *job, double laps[MAX_LAPS]);
    void *job;
    double laps[MAX_LAPS]; /* set by race: the medians, or NaN if a result was wrong */
} entrant;

/* They take turns to go first. */
void race(const options *chosen, entrant *entrants, int count);

typedef struct report {
    const options *chosen;
    char subject[80]; /* of the next rows */
    bool has_heading, any_wrong;
} report;

#define name_subject(table, ...) snprintf((table)->subject, sizeof(table)->subject, __VA_ARGS__)

report open_report(const options *chosen);
/* The word for the Result column. A target means nothing for a job that was cut down. */
const char *judge(report *table, bool is_wrong, bool has_target, bool is_met);
void report_time(report *table, const char *what, double seconds, double most_seconds);
/* Of the same job at two sizes. */
void report_growth(report *table, const char *what, double seconds, double smaller_seconds,
                   double most_times);
/* The peer's time is 0 where it did not run. */
void report_lead(report *table, const char *what, double seconds, double peer_seconds,
                 double least_times);

#endif
