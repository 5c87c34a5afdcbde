/* Built from the four operations alone, because C libraries disagree in the last bit. */
#include "engine/base/lanes/vectors.h"
#include "engine/base/vector.h"

wound_angle urto_wind_angle(double angle) {
    double turns = floor(angle / TWO_PI + 0.5);
    return (wound_angle){(float)(angle - turns * TWO_PI), (float)turns};
}

vec2 urto_axis_of(float angle) {
    const float kernel_range = 3.2f;
    lane_vec2 axis =
        axis_of(fabsf(angle) <= kernel_range ? angle : urto_wind_angle((double)angle).rest);
    return (vec2){axis.x, axis.y};
}

float urto_sin(float angle) { return urto_axis_of(angle).y; }
float urto_cos(float angle) { return urto_axis_of(angle).x; }

/* For a ratio from 0 to 1. Past tan(pi / 8) it is measured from the diagonal, so that the Taylor
 * series always converges quickly. */
static double arctangent(double ratio) {
    bool from_diagonal = ratio > 0.4142135623730950;
    double x = from_diagonal ? (ratio - 1) / (ratio + 1) : ratio;
    double series = 0;
    for (int power = 19; power > 0; power -= 2)
        series = 1.0 / power - x * x * series;
    return x * series + (from_diagonal ? TWO_PI / 8 : 0);
}

float urto_atan2(float y, float x) {
    double across = fabs((double)x), up = fabs((double)y);
    if (across == 0 && up == 0)
        return 0;
    double angle = up <= across ? arctangent(up / across) : TWO_PI / 4 - arctangent(across / up);
    if (x < 0)
        angle = TWO_PI / 2 - angle;
    return (float)(y < 0 ? -angle : angle);
}
