#include "engine/scene/points.h"

#include <string.h>

/* At least two, so that every run starts on an even point. */
static int size_class(int count) {
    int power = 1;
    while (1 << power < count)
        power++;
    return power;
}

bool urto_points_reserve(scene *s, int count) {
    int power = size_class(count);
    return s->first_free_points[power] != NONE || RESERVE_MORE(s->allocator, s->points, 1 << power);
}

/* A free run keeps the place of the next one in its first point. */
point_run urto_points_take(scene *s, int count) {
    int power = size_class(count), *first_free = &s->first_free_points[power];
    point_run run = {*first_free, count};
    if (run.first != NONE) {
        memcpy(first_free, &s->points.items[run.first], sizeof *first_free);
        return run;
    }
    run.first = s->points.count;
    s->points.count += 1 << power;
    return run;
}

void urto_points_give_back(scene *s, point_run run) {
    int *first_free = &s->first_free_points[size_class(run.count)];
    memcpy(&s->points.items[run.first], first_free, sizeof *first_free);
    *first_free = run.first;
}
