#include "colliders/tracks/leg.h"

/* How much gentler a bend is at its ends, and on one side of its apex. Together they make no kink
 * more than twice the mean. */
#define EASING 0.7
#define SKEWING 0.45

leg urto_leg_of(double turn, double radius, double skew) {
    int kinks = (int)(fabs(turn) * greater(radius, 1 / SHARPEST_KINK)) + 1;
    return (leg){turn, kinks, skew, SHORTEST_STRAIGHT};
}

/* The kinks add up to the turn. A bend that is as tight as can be has no room to vary them. */
static double kink_at(const leg *l, int index) {
    double count = l->kinks, mean = l->turn / count;
    double room = 2 * fabs(mean) < SHARPEST_KINK ? 1 : SHARPEST_KINK / fabs(mean) - 1;
    double easing = EASING * room, skew = SKEWING * room * l->skew;
    double x = (2 * index + 1) / count - 1, mean_square = (1 - 1 / (count * count)) / 3;
    return mean * (1 + skew * x) * (1 - easing * x * x) / (1 - easing * mean_square);
}

dvec2 urto_leg_bend_chord(const leg *l) {
    dvec2 chord = {0, 0};
    double heading = 0;
    for (int i = 0; i < l->kinks - 1; i++) {
        heading += kink_at(l, i);
        chord = dvec2_add(chord, urto_direction_of(heading));
    }
    return chord;
}

bool urto_course_lay(course *road, const leg *l) {
    for (int i = 0; i < l->kinks; i++)
        if (!urto_course_extend(road, kink_at(l, i), i < l->kinks - 1 ? 1 : l->straight))
            return false;
    return true;
}
