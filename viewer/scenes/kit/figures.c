#include "viewer/scenes/kit/kit.h"

#define LINE_WIDTH 1.5f
#define MOST_CORNERS 64 /* of a piece that is filled */

void kit_draw_ring(viewer_sketch *sketch, const urto_vec2 *points, int count, urto_color color) {
    for (int i = 0; i < count; i++)
        urto_viewer_sketch_line(sketch, points[i], points[(i + 1) % count], LINE_WIDTH, color);
}

static void draw_bare(viewer_sketch *sketch, urto_figure figure, urto_color color) {
    if (figure.kind == URTO_FIGURE_POINT) {
        urto_viewer_sketch_dot(sketch, figure.a, 4, color);
        return;
    }
    float beyond = figure.kind == URTO_FIGURE_LINE ? 100 : 0;
    urto_viewer_sketch_line(sketch, urto_vec2_lerp(figure.a, figure.b, -beyond),
                            urto_vec2_lerp(figure.a, figure.b, 1 + beyond), 2, color);
}

static void find_corners(urto_figure figure, urto_vec2 corners[4]) {
    static const urto_vec2 signs[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    urto_pose pose = {figure.a, figure.angle};
    urto_vec2 half = figure.b;
    if (figure.kind == URTO_FIGURE_RECT) {
        pose = (urto_pose){urto_vec2_lerp(figure.a, figure.b, 0.5f), 0};
        half = urto_vec2_sub(figure.b, pose.position);
    }
    for (int i = 0; i < 4; i++)
        corners[i] =
            urto_pose_to_world(pose, (urto_vec2){signs[i].x * half.x, signs[i].y * half.y});
}

void kit_draw_figure(viewer_sketch *sketch, urto_figure figure, urto_color color, int alpha) {
    urto_color fill = color;
    fill.alpha = (uint8_t)alpha;
    urto_vec2 core[4] = {figure.a, figure.b};
    switch (figure.kind) {
    case URTO_FIGURE_CIRCLE:
        urto_viewer_sketch_shape(sketch, core, 1, figure.radius, fill, color);
        break;
    case URTO_FIGURE_CAPSULE:
        urto_viewer_sketch_shape(sketch, core, 2, figure.radius, fill, color);
        break;
    case URTO_FIGURE_RECT:
    case URTO_FIGURE_BOX:
        find_corners(figure, core);
        urto_viewer_sketch_shape(sketch, core, 4, figure.radius, fill, color);
        break;
    case URTO_FIGURE_POLYGON:
        urto_viewer_sketch_shape(sketch, figure.points, figure.count, figure.radius, fill, color);
        break;
    default:
        draw_bare(sketch, figure, color);
    }
}

static void fill_outline(viewer_sketch *sketch, const urto_context *context,
                         const urto_outline *outline, urto_color color) {
    urto_region *pieces = urto_outline_convex_pieces(context, outline, MOST_CORNERS);
    for (int i = 0; pieces && i < pieces->count; i++)
        urto_viewer_sketch_fill(sketch, pieces->outlines[i].points,
                                pieces->outlines[i].ring_sizes[0], color);
    urto_region_destroy(pieces);
}

void kit_draw_region(viewer_sketch *sketch, const urto_context *context, const urto_region *region,
                     urto_color color, int alpha) {
    urto_color fill = color;
    fill.alpha = (uint8_t)alpha;
    for (int i = 0; region && i < region->count; i++) {
        const urto_outline *outline = &region->outlines[i];
        if (alpha > 0)
            fill_outline(sketch, context, outline, fill);
        const urto_vec2 *points = outline->points;
        for (int ring = 0; ring < outline->ring_count; points += outline->ring_sizes[ring++])
            kit_draw_ring(sketch, points, outline->ring_sizes[ring], color);
    }
}
