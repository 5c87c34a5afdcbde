/* Tracks for tests. */
#ifndef URTO_TESTS_TRACKS_MAKING_H
#define URTO_TESTS_TRACKS_MAKING_H

#include "tests/support/fixture.h"

static const urto_context reporting = {.on_error = collect_report};

static inline urto_track_def def_of(int seed, float length, float curviness) {
    urto_track_def def = urto_track_defaults();
    def.seed = (uint64_t)seed;
    def.length = length;
    def.curviness = curviness;
    return def;
}

static inline urto_track *make_track(urto_track_def def) {
    urto_track *track = urto_track_create(&reporting, &def);
    assert_non_null(track);
    return track;
}

#endif
