#include "tests/bench/accuracy/scene.h"

#include "tests/bench/layout/support.h"

const accuracy_scene accuracy_scenes[] = {
    {measure_rally, "Ball, bounciness 1, no friction or gravity, between two walls at several "
                    "angles, 0.5 to 50 m/s, 1,000 bounces"},
    {measure_elastic_drop,
     "Ball, bounciness 1, dropped from each of 4.5 to 5.5 m in 5 cm steps, 100 bounces"},
    {measure_damped_drop, "The same drops, bounciness 0.5"},
    {measure_cradle, "Five equal balls in a row, bounciness 1, no gravity, struck at 5 m/s; "
                     "gaps -1, 0, +1 mm; either creation order"},
    {measure_slope, "Box on a slope, friction 0.5: for 10 s at 1 degree under the friction angle, "
                    "and sliding at 1 and 10 degrees over it"},
    {measure_heavy_on_light, "1 m box on another 1,000 times lighter, offset 0 and 0.1 m"},
    {measure_column, "Column of 30 boxes of 1 m, offsets within 1 cm, 60 s, sleep on and off"},
    {measure_chain, "20 hinged links of 0.5 m and 1 kg holding 100 kg, released level, 10 s"},
    {measure_tiles, "Box, no friction, 1 to 50 m/s over 200 abutting static 1 m boxes"},
    {measure_bullet, "0.1 m ball, no gravity, at 300 m/s at a 2 cm wall, trigger and 10 kg plank, "
                     "1,000 angles within 80 degrees"},
    {measure_near_miss,
     "Ball, no gravity, passing a box with 1 cm to spare at 10 m/s, 100 start offsets"},
};
const int accuracy_scene_count = COUNT_OF(accuracy_scenes);
