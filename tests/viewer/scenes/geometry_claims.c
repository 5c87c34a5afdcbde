#include "tests/viewer/scenes/claims.h"

#include <math.h>
#include <string.h>

CLAIM(the_lamp_hits_all_round_only_in_the_room) {
    assert_exactly(play_figure(game, "Lamp hits: "), 1440);
    assert_true(play_figure(game, "Laser hits: ") >= 3);
    play_hover(game, 25, 6);
    assert_between(play_figure(game, "Lamp hits: "), 200, 300);
}

CLAIM(the_first_circle_stops_at_the_wall) {
    play_hover(game, 11, 6.5f);
    assert_near(play_figure(game, "travel: "), 0.45, 0.1);
}

CLAIM(the_closest_point_of_the_wall_is_measured) {
    play_hover(game, 11.25f, 6.5f);
    assert_non_null(strstr(tally_scene(&game->scene).labels, "0.75\n"));
    assert_true(play_figure(game, "box: ") >= 1 && play_figure(game, "centre: ") == 0);
    play_hover(game, 0, 3.4f);
    assert_exactly(play_figure(game, "centre: "), 1);
}

CLAIM(the_parts_add_up_to_the_star_and_the_ring) {
    double star = 5 * 2.9 * 1.4 * sin((double)URTO_PI / 5),
           ring = 14 * (1.8 * 1.8 - 1) * sin((double)URTO_PI / 14);
    double both = play_figure(game, "Intersection: ");
    assert_between(both, 1, ring - 1);
    assert_near(play_figure(game, "Difference: "), star - both, 0.002);
    assert_near(play_figure(game, "Union: "), star + ring - both, 0.002);
}

CLAIM(the_probe_overlaps_each_figure_that_it_is_put_on) {
    assert_int_equal(game->scene.caption_count, 8);
    for (int i = 0; i < 8; i++) {
        play_hover(game, game->scene.captions[i].at.x, game->scene.captions[i].at.y + 1);
        assert_true(play_figure(game, "Overlapping: ") >= 1);
    }
    play_hover(game, 0, 20);
    assert_exactly(play_figure(game, "Overlapping: "), 0);
}

CLAIM(the_box_is_tighter_than_the_rect_and_the_probe_lights_a_part) {
    assert_between(play_figure(game, "box: "), 10, play_figure(game, "rect: ") - 10);
    play_hover(game, 0, 20);
    int unlit = tally_scene(&game->scene).strokes;
    play_hover(game, -5.3f, 3.5f);
    assert_true(tally_scene(&game->scene).strokes > unlit);
}

CLAIM(the_red_pixels_are_the_shared_ones_and_a_hole_has_none) {
    play_hover(game, 40, 44);
    double shared = play_figure(game, "cog: ");
    assert_true(shared > 100);
    viewer_sketch picture = tally_scene(&game->scene);
    assert_exactly(picture.area[KIT_RED] - picture.area[KIT_WHITE], shared);
    play_set(game, "Scale", 0.3f);
    assert_exactly(play_figure(game, "cog: "), 0);
}

CLAIM(an_exact_trace_has_the_area_of_its_pixels) {
    double points = play_figure(game, "points: ");
    play_set(game, "Tolerance, px", 0);
    assert_true(play_figure(game, "points: ") > 3 * points);
    assert_near(urto_body_mass(game->scene.world, play_body(game, 0)),
                0.09 * 0.09 * play_figure(game, "cog: "), 1e-3);
}

static float ground_area(const urto_world *world, urto_collider ground) {
    urto_region *region = urto_collider_region(world, ground);
    float area = urto_region_area(NULL, region);
    urto_region_destroy(region);
    return area;
}

CLAIM(the_pointer_and_the_shells_take_ground_away) {
    urto_collider ground = play_collider_at(game, -10, 2);
    float before = ground_area(world, ground);
    play_stroke(game, (urto_vec2){-10, 2}, (urto_vec2){-10, 2});
    assert_near(before - ground_area(world, ground), URTO_PI, 0.3);
    play_run(game, 150, NULL);
    assert_true(before - ground_area(world, ground) > URTO_PI + 3);
}

CLAIM(loose_volumes_raise_false_alarms) {
    assert_string_equal(
        play_status(game),
        "Spheres: overlap\nAligned boxes: overlap\nOriented boxes: apart\nMeshes: apart\n");
}

CLAIM(faces_light_up_only_while_the_rings_touch) {
    assert_true(play_figure(game, "touch: ") > 0 && tally_scene(&game->scene).area[KIT_RED] > 0);
    play_hover(game, 2.2f, 0);
    assert_exactly(play_figure(game, "touch: "), 0);
    assert_exactly(tally_scene(&game->scene).area[KIT_RED], 0);
}

const claim geometry_claims[] = {
    {"rays", 0, NAMED(the_lamp_hits_all_round_only_in_the_room)},
    {"casts", 0, NAMED(the_first_circle_stops_at_the_wall)},
    {"overlaps", 0, NAMED(the_closest_point_of_the_wall_is_measured)},
    {"outlines", 130, NAMED(the_parts_add_up_to_the_star_and_the_ring)},
    {"figures", 0, NAMED(the_probe_overlaps_each_figure_that_it_is_put_on)},
    {"bounds", 60, NAMED(the_box_is_tighter_than_the_rect_and_the_probe_lights_a_part)},
    {"masks", 40, NAMED(the_red_pixels_are_the_shared_ones_and_a_hole_has_none)},
    {"tracing", 0, NAMED(an_exact_trace_has_the_area_of_its_pixels)},
    {"terrain", 0, NAMED(the_pointer_and_the_shells_take_ground_away)},
    {"volumes", 190, NAMED(loose_volumes_raise_false_alarms)},
    {"meshes", 150, NAMED(faces_light_up_only_while_the_rings_touch)},
    {0},
};
