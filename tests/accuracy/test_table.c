/* The scenes that urto-bench --accuracy prints. */
#include "tests/accuracy/hold.h"
#include "tests/bench/accuracy/scene.h"

int main(int count, char **arguments) {
    const rule rules[] = {
        {"a_ball_between_walls_keeps_its_speed", measure_rally, 7},
        {"an_elastic_ball_keeps_its_height", measure_elastic_drop, 7},
        {"half_the_bounciness_gives_a_quarter_of_the_height", measure_damped_drop, 21},
        {"a_cradle_passes_the_impact_along", measure_cradle, 21},
        {"a_slope_holds_or_slides_by_its_friction", measure_slope, 21},
        {"a_heavy_body_rests_on_a_light_one", measure_heavy_on_light, 21},
        {"a_tall_column_stands", measure_column, 4},
        {"a_chain_holds_a_heavy_load", measure_chain, 21},
        {"a_body_glides_over_tiles", measure_tiles, 21},
        {"a_bullet_never_misses", measure_bullet, 21},
        {"a_near_miss_is_a_miss", measure_near_miss, 21},
    };
    return hold_to(rules, COUNT_OF(rules), count, arguments);
}
