#include "colliders/tracks/rules.h"

#include "colliders/figures/dvec2.h"

#define FEWEST_WIDTHS 30.0
#define MOST_WIDTHS 1e5
#define MOST_ROWS 4e5
#define LEAST_TURN 0.2f
#define MOST_TURN 5.0f
/* Looking for room for a ramp costs as much as the ramp is long. */
#define LONGEST_RAMP 400.0
/* What the rounding of points to floats may add to a turn, and take from a height. */
#define TURN_MARGIN 0.005
#define HEIGHT_MARGIN 1.0001
/* A limit that follows from another field forgives the rounding of both, and of its own report. */
#define LIMIT_SLACK 1.00001

/* Gentle bends make a wide circle. A lap needs this many widths, and this many over max_turn. */
#define LAP_BASE 24.0
#define LAP_TURNING 16.0

urto_track_def urto_track_defaults(void) {
    return (urto_track_def){.length = 3000,
                            .curviness = 0.5f,
                            .max_turn = (float)(TWO_PI / 2),
                            .width = 12,
                            .resolution = 2,
                            .clearance = 5,
                            .max_slope = 0.12f};
}

/* For a field whose range depends on the field `basis`. */
static bool check_against(call *c, const char *name, float value, double low, double high,
                          const char *basis, float basis_value) {
    double wide = (double)value;
    if (!isfinite(value))
        return urto_check_number(c, name, wide, 0, 0);
    if (wide * LIMIT_SLACK >= low && wide <= high * LIMIT_SLACK)
        return true;
    return urto_refuse(c, URTO_ERROR_ARGUMENT, "%s is %g, but must be at %s %g when %s is %g", name,
                       wide, wide < low ? "least" : "most", wide < low ? low : high, basis,
                       (double)basis_value);
}

static double shortest_lap(const urto_track_def *def) {
    return greater(LAP_BASE + LAP_TURNING / (double)def->max_turn, FEWEST_WIDTHS);
}

static bool check_length(call *c, const urto_track_def *def) {
    double width = (double)def->width;
    double to_turn = shortest_lap(def) * width;
    if (to_turn > FEWEST_WIDTHS * width && (double)def->length * LIMIT_SLACK < to_turn)
        return urto_refuse(
            c, URTO_ERROR_ARGUMENT,
            "length is %g, but must be at least %g when width is %g and max_turn is %g",
            (double)def->length, to_turn, width, (double)def->max_turn);
    return check_against(c, "length", def->length, FEWEST_WIDTHS * width, MOST_WIDTHS * width,
                         "width", def->width);
}

static bool check_resolution(call *c, const urto_track_def *def) {
    double width = (double)def->width, for_width = width / 100;
    double for_length = (double)def->length / MOST_ROWS;
    if (for_length > for_width && def->resolution < def->width)
        return check_against(c, "resolution", def->resolution, for_length, width, "length",
                             def->length);
    return check_against(c, "resolution", def->resolution, for_width, width, "width", def->width);
}

bool urto_check_track_def(call *c, const urto_track_def *def) {
    double width = (double)def->width;
    return check_range(c, "width", def->width, 1e-4f, 1e4f) &&
           check_range(c, "curviness", def->curviness, 0, 1) &&
           check_range(c, "max_turn", def->max_turn, LEAST_TURN, MOST_TURN) &&
           check_range(c, "max_slope", def->max_slope, 0, 0.5f) && check_length(c, def) &&
           check_resolution(c, def) &&
           check_against(c, "clearance", def->clearance, width / 100, width * 100, "width",
                         def->width);
}

track_rules urto_track_rules(const urto_track_def *def) {
    double width = (double)def->width;
    track_rules rules = {.length = (double)def->length / width,
                         .curviness = (double)def->curviness,
                         .max_turn = (double)def->max_turn - TURN_MARGIN,
                         .resolution = (double)def->resolution / width,
                         .clearance = (double)def->clearance / width * HEIGHT_MARGIN,
                         .max_slope = (double)def->max_slope};
    if (rules.clearance <= rules.max_slope * LONGEST_RAMP)
        rules.ramp_length = rules.clearance / rules.max_slope;
    rules.shortest_loop = lesser(0.3 * rules.length, 80 - 45 * rules.curviness);
    rules.shortest_lap = shortest_lap(def);
    rules.turning_radius = 1 / lesser(rules.max_turn, SHARPEST_KINK) + 1 / rules.max_turn;
    return rules;
}
