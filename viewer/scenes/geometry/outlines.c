/* Booleans, slices, convex pieces and repair of outlines that move. They need no world. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

enum {
    FILL
};
enum {
    UNION,
    DIFFERENCE,
    INTERSECTION,
    SLICE,
    PIECES,
    REPAIR,
    PANELS
};
enum {
    STAR_POINTS = 10,
    RING_POINTS = 28,
    KNOT_POINTS = 7
};

static const char *const names[PANELS] = {"union", "difference",    "intersection",
                                          "slice", "convex pieces", "repair"};

typedef struct outlines_state {
    urto_vec2 probe;
} outlines_state;

/* A star, a ring with a hole, and a knot that crosses itself. It must not move once filled in. */
typedef struct operands {
    urto_vec2 star_points[STAR_POINTS], ring_points[2 * RING_POINTS], knot_points[KNOT_POINTS];
    urto_outline outlines[3];
    urto_region star, ring, knot;
} operands;

static urto_vec2 panel_center(int panel) {
    return (urto_vec2){8.2f * (float)(panel % 3 - 1), panel < 3 ? 9.9f : 2.5f};
}

static void lay_out(const viewer_scene *scene, int panel, operands *set) {
    static const int sizes[] = {STAR_POINTS, RING_POINTS, RING_POINTS, KNOT_POINTS};
    urto_pose spin = {panel_center(panel), 0.2f * kit_seconds(scene->world)};
    urto_vec2 hub = urto_vec2_add(spin.position, ((const outlines_state *)scene->state)->probe);
    kit_star(set->star_points, STAR_POINTS, 2.9f, 1.4f);
    for (int i = 0; i < STAR_POINTS; i++)
        set->star_points[i] = urto_pose_to_world(spin, set->star_points[i]);
    for (int i = 0; i < 2 * RING_POINTS; i++)
        set->ring_points[i] =
            kit_polar(hub, i < RING_POINTS ? 1.8f : 1, 2 * URTO_PI * (float)i / RING_POINTS);
    for (int i = 0; i < KNOT_POINTS; i++)
        set->knot_points[i] =
            kit_polar(spin.position, 2.9f, spin.angle + 6 * URTO_PI * (float)i / KNOT_POINTS);
    set->knot_points[0] = hub;
    set->outlines[0] = (urto_outline){set->star_points, &sizes[0], 1};
    set->outlines[1] = (urto_outline){set->ring_points, &sizes[1], 2};
    set->outlines[2] = (urto_outline){set->knot_points, &sizes[3], 1};
    set->star = (urto_region){&set->outlines[0], 1};
    set->ring = (urto_region){&set->outlines[1], 1};
    set->knot = (urto_region){&set->outlines[2], 1};
}

static urto_region *left_slice(const urto_context *context, const operands *set) {
    urto_region *left, *right;
    urto_region_slice(context, &set->star, set->ring_points[4],
                      set->ring_points[4 + RING_POINTS / 2], &left, &right);
    urto_region_destroy(right);
    return left;
}

static urto_region *work_out(const viewer_scene *scene, int panel, operands *set) {
    const urto_context *context = urto_world_context(scene->world);
    lay_out(scene, panel, set);
    switch (panel) {
    case UNION:
        return urto_region_union(context, &set->star, &set->ring);
    case DIFFERENCE:
    case PIECES:
        return urto_region_difference(context, &set->star, &set->ring);
    case INTERSECTION:
        return urto_region_intersection(context, &set->star, &set->ring);
    case SLICE:
        return left_slice(context, set);
    default:
        return urto_outline_repair(context, set->knot.outlines,
                                   scene->controls[FILL] != 0 ? URTO_FILL_NON_ZERO
                                                              : URTO_FILL_EVEN_ODD);
    }
}

static void draw_pieces(viewer_sketch *sketch, const urto_context *context,
                        const urto_region *region) {
    for (int i = 0, drawn = 0; region && i < region->count; i++) {
        urto_region *pieces = urto_outline_convex_pieces(context, &region->outlines[i], 8);
        for (int j = 0; pieces && j < pieces->count; j++)
            kit_draw_region(sketch, context, &(urto_region){&pieces->outlines[j], 1},
                            kit_ink((kit_hue)(KIT_RED + drawn++ % 5)), 120);
        urto_region_destroy(pieces);
    }
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    const urto_context *context = urto_world_context(scene->world);
    for (int panel = 0; panel < PANELS; panel++) {
        operands set;
        urto_region *result = work_out(scene, panel, &set);
        if (panel <= SLICE)
            kit_draw_region(sketch, context, &set.star, kit_faint(KIT_GREY, 150), 0);
        if (panel < SLICE)
            kit_draw_region(sketch, context, &set.ring, kit_faint(KIT_GREY, 150), 0);
        if (panel == PIECES)
            draw_pieces(sketch, context, result);
        else
            kit_draw_region(sketch, context, result, kit_ink((kit_hue)(KIT_RED + panel % 4)), 120);
        urto_region_destroy(result);
    }
    kit_draw_captions(scene, sketch);
}

static void hover(viewer_scene *scene, const viewer_input *input) {
    viewer_input local = *input;
    urto_vec2 nearest = panel_center(0);
    for (int panel = 1; panel < PANELS; panel++)
        if (urto_vec2_distance(input->pointer, panel_center(panel)) <
            urto_vec2_distance(input->pointer, nearest))
            nearest = panel_center(panel);
    local.pointer = urto_vec2_sub(input->pointer, nearest);
    local.has_pointer = input->has_pointer && urto_vec2_length(local.pointer) < 5;
    ((outlines_state *)scene->state)->probe =
        kit_probe(scene->world, &local, (viewer_region){.size = {4, 2}});
}

static bool build(viewer_scene *scene) {
    for (int panel = 0; panel < PANELS; panel++)
        kit_caption(scene, panel_center(panel).x, panel_center(panel).y + 3.4f, names[panel]);
    return viewer_scene_make_world(scene, NULL);
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    double areas[SLICE];
    for (int panel = 0; panel < SLICE; panel++) {
        operands set;
        urto_region *result = work_out(scene, panel, &set);
        areas[panel] =
            result ? (double)urto_region_area(urto_world_context(scene->world), result) : 0;
        urto_region_destroy(result);
    }
    snprintf(text, capacity, "Union: %.3f\nDifference: %.3f\nIntersection: %.3f\n", areas[UNION],
             areas[DIFFERENCE], areas[INTERSECTION]);
}

const viewer_scene_type viewer_outlines_scene = {
    .name = "outlines",
    .group = "Geometry",
    .summary = "Booleans, convex pieces and repair",
    .hint =
        "The ring follows the pointer. The knot crosses itself, and is made into valid outlines.",
    .view = {KIT_VIEW},
    .preview_steps = 130,
    .state_size = sizeof(outlines_state),
    .controls = {[FILL] = {"Repair by", VIEWER_CHOICE, .choices = {"Even-odd", "Non-zero"}}},
    .build = build,
    .hover = hover,
    .draw_over = draw_over,
    .status = status,
};
