/* How long a race track takes to generate, its mesh included. That depends on the seed's luck, so
 * each figure is taken over many seeds, at every curviness. */
#include "tests/bench/clock.h"
#include "tests/bench/engines/urto.h"
#include "tests/bench/race.h"

#include <stdio.h>
#include <stdlib.h>

#define SEEDS 250
#define TARGET_KILOMETERS 5
#define MOST_SECONDS 0.01
/* How much more a kilometre may cost in a longer track. */
#define MOST_SURCHARGE 1.5

typedef struct spread {
    double median, worst;
} spread;

static bool generate(void *context, double laps[MAX_LAPS]) {
    const urto_track_def *def = context;
    double start = seconds_now();
    urto_track *track = urto_track_create(NULL, def);
    laps[0] = seconds_now() - start;
    if (!track) {
        return false;
    }
    const urto_strip *strip = urto_track_strip(track);
    bool is_right = fabsf(urto_track_length(track) / def->length - 1) < 0.001f &&
                    strip->triangle_count == 2 * (strip->row_count - 1);
    urto_track_destroy(track);
    return is_right;
}

static spread time_seeds(const options *chosen, int kilometers, int seeds) {
    double *seconds = allocate(seeds, sizeof *seconds);
    bool is_right = true;
    for (int seed = 0; seed < seeds; seed++) {
        urto_track_def def = urto_track_defaults();
        def.seed = (uint64_t)seed;
        def.length = 1000 * (float)kilometers;
        def.curviness = (float)(seed % 5) / 4;
        entrant job = {generate, &def, {0}};
        race(chosen, &job, 1);
        seconds[seed] = job.laps[0];
        is_right = is_right && !isnan(seconds[seed]);
    }
    spread times = {nan(""), nan("")};
    if (is_right) {
        times = (spread){percentile(seconds, seeds, 0.5), percentile(seconds, seeds, 1)};
    }
    free(seconds);
    return times;
}

void measure_tracks(report *table) {
    const int lengths[] = {1, TARGET_KILOMETERS, 25, 100};
    spread before = {0};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        int seeds = (lengths[i] > TARGET_KILOMETERS ? SEEDS / 10 : SEEDS) / table->chosen->shrink;
        seeds = seeds > 0 ? seeds : 1;
        spread times = time_seeds(table->chosen, lengths[i], seeds);
        double most = lengths[i] == TARGET_KILOMETERS ? MOST_SECONDS : NO_TARGET;
        name_subject(table, "%d km track, %d seeds", lengths[i], seeds);
        report_time(table, "median seed", times.median, most);
        report_time(table, "worst seed", times.worst, most);
        if (i > 0) {
            report_growth(table, "against the length before", times.median, before.median,
                          MOST_SURCHARGE * lengths[i] / lengths[i - 1]);
        }
        before = times;
    }
}
