#include "tests/engine/racing/orders.h"

#include "tests/support/check.h"
#include "tests/support/random.h"

#include <math.h>

static float draw(generator *source, float low, float high) {
    int kind = random_index(source, 12);
    return kind == 0 ? low : kind == 1 ? high : random_between(source, low, high);
}

/* Small values are the likelier. */
static float draw_skewed(generator *source, float low, float high) {
    float share = draw(source, 0, 1);
    return fminf(low + (high - low) * share * share * share, high);
}

urto_track_def any_track(int seed) {
    const float widths[] = {0.01f, 1, 6, 12, 20, 192, 5000};
    generator source = {(uint64_t)seed};
    urto_track_def def = {.seed = (uint64_t)seed};
    def.width = widths[random_index(&source, COUNT_OF(widths))];
    def.curviness = draw(&source, 0, 1);
    def.max_turn = random_one_in(&source, 5) ? draw(&source, 0.2f, 2) : draw(&source, 2, 5);
    float widths_long = draw(&source, 30, 300) + 60 / def.max_turn;
    def.length = def.width * widths_long;
    def.resolution = def.width * draw_skewed(&source, 1 / 12.0f, 1);
    def.clearance = def.width * draw_skewed(&source, 0.05f, 2);
    def.max_slope = draw(&source, 0, 0.5f);
    return def;
}

bool has_bridge(const urto_track_def *def) {
    urto_track *track = urto_track_create(NULL, def);
    int count = urto_track_bridges(track, NULL, 0);
    urto_track_destroy(track);
    return count > 0;
}

urto_track_def bridged_track(void) {
    urto_track_def def = urto_track_defaults();
    def.length = 1500;
    def.curviness = 0.8f;
    for (; !has_bridge(&def); def.seed++)
        assert_between(def.seed, 0, 100);
    return def;
}
