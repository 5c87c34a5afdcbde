/* Definitions of tracks to test. */
#ifndef URTO_TESTS_RACING_ORDERS_H
#define URTO_TESTS_RACING_ORDERS_H

#include "urto/track.h"

enum {
    INSPECTED_TRACKS = 1000 /* the first seeds of any_track */
};

/* Every field is spread over its range, and is sometimes at an end of it. */
urto_track_def any_track(int seed);
/* The first seed that gives a bridge at otherwise ordinary settings. */
urto_track_def bridged_track(void);
bool has_bridge(const urto_track_def *def);

#endif
