#include "viewer/draw.h"

#include "urto/urto.h"

#include <math.h>

#define NARROWEST_GRID 16.0f /* pixels between lines */
#define EDGE_RADIUS 1.5f     /* pixels; an edge collider has no thickness of its own */
#define TRIGGER_ALPHA 48

static const viewer_color background_color = {22, 26, 34, 255};
static const viewer_color grid_color = {33, 39, 50, 255};
static const viewer_color trigger_color = {96, 220, 160, 255};
static const viewer_color body_colors[] = {
    [URTO_DYNAMIC] = {240, 180, 90, 255},
    [URTO_KINEMATIC] = {170, 130, 230, 255},
    [URTO_STATIC] = {84, 96, 118, 255},
};

typedef struct picture {
    viewer_canvas *canvas;
    const viewer_camera *camera;
    const urto_world *world;
    viewer_color_fn *color;
    const void *color_context;
    urto_vec2 *points; /* reused from one collider to the next */
    int point_capacity;
} picture;

/* Lines are a power of ten of world units apart. */
static void draw_grid(viewer_canvas *canvas, const viewer_camera *camera) {
    float units = powf(10, ceilf(log10f(NARROWEST_GRID / camera->pixels_per_unit)));
    float spacing = units * camera->pixels_per_unit;
    urto_vec2 origin = viewer_camera_to_screen(camera, (urto_vec2){0, 0});
    int width = (int)camera->screen_size.x, height = (int)camera->screen_size.y;
    int lines = (int)(fmaxf(camera->screen_size.x, camera->screen_size.y) / spacing) + 2;
    for (int i = 0; i < lines; i++) {
        int x = (int)floorf(fmodf(origin.x, spacing) + spacing * (float)i);
        int y = (int)floorf(fmodf(origin.y, spacing) + spacing * (float)i);
        viewer_canvas_rectangle(canvas, (SDL_Rect){x, 0, 1, height}, grid_color);
        viewer_canvas_rectangle(canvas, (SDL_Rect){0, y, width, 1}, grid_color);
    }
}

static uint8_t lighten(uint8_t channel) { return (uint8_t)(channel + (255 - channel) / 3); }

static viewer_color usual_color(const urto_world *world, urto_collider collider) {
    if (urto_collider_is_trigger(world, collider))
        return trigger_color;
    urto_body body = urto_collider_body(world, collider);
    return body_colors[body.id != 0 ? urto_body_type_of(world, body) : URTO_STATIC];
}

static viewer_paint paint_of(const picture *drawing, urto_collider collider) {
    viewer_color color = usual_color(drawing->world, collider);
    if (drawing->color)
        color = drawing->color(collider, color, drawing->color_context);
    viewer_paint paint = {color, color};
    if (urto_collider_is_trigger(drawing->world, collider))
        paint.fill.alpha = TRIGGER_ALPHA;
    else
        paint.rim = (viewer_color){lighten(color.red), lighten(color.green), lighten(color.blue),
                                   color.alpha};
    return paint;
}

static bool reserve_points(picture *drawing, int count) {
    if (count <= drawing->point_capacity)
        return true;
    urto_vec2 *points = SDL_realloc(drawing->points, (size_t)count * sizeof *points);
    if (!points) {
        SDL_OutOfMemory();
        return false;
    }
    drawing->points = points;
    drawing->point_capacity = count;
    return true;
}

/* Leaves the points in `drawing->points`, in pixels. They may be there already. */
static void project(picture *drawing, urto_collider collider, const urto_vec2 *points, int count,
                    urto_vec2 scale) {
    urto_pose pose = urto_collider_render_pose(drawing->world, collider);
    for (int i = 0; i < count; i++) {
        urto_vec2 scaled = {points[i].x * scale.x, points[i].y * scale.y};
        drawing->points[i] =
            viewer_camera_to_screen(drawing->camera, urto_pose_to_world(pose, scaled));
    }
}

static bool draw_pieces(picture *drawing, urto_collider collider, viewer_paint paint) {
    urto_region *pieces = urto_collider_pieces(drawing->world, collider);
    bool drawn = pieces != NULL || SDL_OutOfMemory() == 0;
    for (int i = 0; drawn && pieces && i < pieces->count; i++) {
        int count = pieces->outlines[i].ring_sizes[0];
        drawn = reserve_points(drawing, count);
        if (drawn) {
            project(drawing, collider, pieces->outlines[i].points, count, (urto_vec2){1, 1});
            viewer_canvas_convex(drawing->canvas, drawing->points, count, 0, paint);
        }
    }
    urto_region_destroy(pieces);
    return drawn;
}

static bool draw_collider(picture *drawing, urto_collider collider) {
    viewer_paint paint = paint_of(drawing, collider);
    urto_shape shape = urto_collider_shape(drawing->world, collider);
    urto_vec2 scale = urto_collider_scale(drawing->world, collider);
    if (shape == URTO_SHAPE_POLYGON || shape == URTO_SHAPE_TILE_MAP ||
        (shape != URTO_SHAPE_EDGE && fabsf(scale.x) != fabsf(scale.y)))
        return draw_pieces(drawing, collider, paint);

    int count = urto_collider_points(drawing->world, collider, NULL, 0);
    if (!reserve_points(drawing, count))
        return false;
    urto_collider_points(drawing->world, collider, drawing->points, count);
    project(drawing, collider, drawing->points, count, scale);
    float radius = urto_collider_radius(drawing->world, collider) *
                   fminf(fabsf(scale.x), fabsf(scale.y)) * drawing->camera->pixels_per_unit;
    if (shape != URTO_SHAPE_EDGE)
        viewer_canvas_convex(drawing->canvas, drawing->points, count, radius, paint);
    for (int i = 0; shape == URTO_SHAPE_EDGE && i + 1 < count; i++)
        viewer_canvas_convex(drawing->canvas, &drawing->points[i], 2, fmaxf(radius, EDGE_RADIUS),
                             paint);
    return true;
}

static bool is_enabled(const urto_world *world, urto_collider collider) {
    urto_body body = urto_collider_body(world, collider);
    return urto_collider_enabled(world, collider) &&
           (body.id == 0 || urto_body_enabled(world, body));
}

static bool draw_pass(picture *drawing, const urto_collider *colliders, int count, bool triggers) {
    for (int i = 0; i < count; i++) {
        bool wanted = urto_collider_is_trigger(drawing->world, colliders[i]) == triggers &&
                      is_enabled(drawing->world, colliders[i]);
        if (wanted && !draw_collider(drawing, colliders[i]))
            return false;
    }
    return true;
}

bool viewer_draw_world(viewer_canvas *canvas, const viewer_camera *camera, const urto_world *world,
                       viewer_color_fn *color, const void *color_context) {
    int count = urto_world_colliders(world, NULL, 0);
    /* One spare, so that an empty world is not taken for a lack of memory. */
    urto_collider *colliders = SDL_calloc((size_t)count + 1, sizeof *colliders);
    if (!colliders) {
        SDL_OutOfMemory();
        return false;
    }
    urto_world_colliders(world, colliders, count);

    picture drawing = {canvas, camera, world, color, color_context, NULL, 0};
    viewer_canvas_begin(canvas, background_color);
    draw_grid(canvas, camera);
    bool drawn =
        draw_pass(&drawing, colliders, count, false) && draw_pass(&drawing, colliders, count, true);
    SDL_free(drawing.points);
    SDL_free(colliders);
    return viewer_canvas_end(canvas) && drawn;
}
