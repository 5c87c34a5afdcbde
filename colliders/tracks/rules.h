/* A definition as the generator reads it. Every length in this folder is in widths of the road
 * unless it says otherwise, so a track has the same shape in any unit. */
#ifndef URTO_COLLIDERS_TRACKS_RULES_H
#define URTO_COLLIDERS_TRACKS_RULES_H

#include "engine/base/checks.h"
#include "urto/track.h"

/* The most radians between two steps of a course. The radius there is 1.18, so neither the road's
 * inner edge nor its verge can fold. */
#define SHARPEST_KINK 0.75

typedef struct track_rules {
    double length, curviness, max_turn, resolution, clearance, max_slope;
    /* The shortest straight that climbs to a bridge, or 0 if there are to be no bridges. */
    double ramp_length;
    double shortest_loop;  /* from a bridge round to the same bridge; pigtails look like knots */
    double shortest_lap;   /* that max_turn allows */
    double turning_radius; /* of the tightest circle that bends of max_turn can make */
} track_rules;

bool urto_check_track_def(call *c, const urto_track_def *def);
track_rules urto_track_rules(const urto_track_def *def);

#endif
