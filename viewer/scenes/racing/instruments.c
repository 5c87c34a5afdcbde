/* What is drawn over the race: heights at the bridges, a map and the lap's profile. */
#include "viewer/scenes/racing/venue.h"

#include <math.h>

/* In points. */
#define MARGIN 12.0f
#define PADDING 12.0f
#define MAP_SIDE 170.0f
#define PROFILE_HEIGHT 62.0f
#define PROFILE_LABELS 52.0f

enum {
    MOST_STROKES = 240
};

static const urto_color backing = {16, 19, 25, 232}, lettering = {232, 234, 238, 255};

/* Never "-0". */
static double whole(float height) { return (double)roundf(height) + 0.0; }

void venue_draw_labels(const viewer_scene *scene, viewer_sketch *sketch) {
    const venue *self = scene->assets;
    for (int i = 0; i < self->bridge_count; i++)
        urto_viewer_sketch_label(sketch, self->signs[i], lettering, "%.0f m over %.0f m",
                                 whole(self->bridges[i].over_height),
                                 whole(self->bridges[i].under_height));
}

/* A panel that keeps its place and size on the screen, and maps a range of values onto itself. */
typedef struct chart {
    urto_vec2 center, middle, scale;
    bool is_profile;
} chart;

/* `corner` and `size` are in points, from the top left of the view. Returns its inside. */
static viewer_region draw_backing(viewer_sketch *sketch, urto_vec2 corner, urto_vec2 size) {
    urto_vec2 min, max, corners[4];
    urto_viewer_sketch_view(sketch, &min, &max);
    float pixel = urto_viewer_sketch_pixel_size(sketch);
    viewer_region inside = {
        {min.x + (corner.x + size.x / 2) * pixel, max.y - (corner.y + size.y / 2) * pixel},
        {(size.x - 2 * PADDING) * pixel, (size.y - 2 * PADDING) * pixel}};
    venue_corners((urto_pose){0}, inside.center,
                  (urto_vec2){(size.x - PADDING) * pixel, (size.y - PADDING) * pixel}, corners);
    urto_viewer_sketch_shape(sketch, corners, 4, PADDING / 2 * pixel, backing, backing);
    return inside;
}

static urto_vec2 plot(const chart *on, const venue *self, int mark) {
    const course_mark *at = course_at(&self->route, mark);
    urto_vec2 value =
        on->is_profile ? (urto_vec2){venue_distance(self, mark), at->height} : at->point;
    return (urto_vec2){on->center.x + (value.x - on->middle.x) * on->scale.x,
                       on->center.y + (value.y - on->middle.y) * on->scale.y};
}

static void draw_chart(const chart *on, const viewer_scene *scene, viewer_sketch *sketch) {
    const venue *self = scene->assets;
    const race *contest = &((const race_day *)scene->state)->contest;
    int last = self->route.count - 1, stride = last / MOST_STROKES + 1;
    for (int i = 0; i < last; i += stride) {
        urto_color shade = venue_shade(self, self->route.marks[i].height);
        shade = (urto_color){(uint8_t)(2 * shade.red), (uint8_t)(2 * shade.red + 4),
                             (uint8_t)(2 * shade.red + 14), 255};
        urto_viewer_sketch_line(sketch, plot(on, self, i),
                                plot(on, self, i + stride < last ? i + stride : last), 2, shade);
    }
    for (int i = contest->count - 1; i >= 0; i--)
        if (urto_body_is_valid(scene->world, contest->racers[i].vehicle.body))
            urto_viewer_sketch_dot(sketch, plot(on, self, contest->field[i].mark),
                                   i == 0 ? 4.5f : 3, venue_livery(i));
}

static float view_width(const viewer_sketch *sketch) {
    urto_vec2 min, max;
    urto_viewer_sketch_view(sketch, &min, &max);
    return (max.x - min.x) / urto_viewer_sketch_pixel_size(sketch);
}

void venue_draw_map(const viewer_scene *scene, viewer_sketch *sketch) {
    viewer_region extent = ((const venue *)scene->assets)->extent;
    float side = fminf(MAP_SIDE, view_width(sketch) / 4),
          longer = fmaxf(extent.size.x, extent.size.y);
    urto_vec2 size = {side * extent.size.x / longer + 2 * PADDING,
                      side * extent.size.y / longer + 2 * PADDING};
    viewer_region inside = draw_backing(sketch, (urto_vec2){MARGIN, MARGIN}, size);
    float scale = inside.size.x / extent.size.x;
    draw_chart(&(chart){inside.center, extent.center, {scale, scale}, false}, scene, sketch);
}

void venue_draw_profile(const viewer_scene *scene, viewer_sketch *sketch) {
    const venue *self = scene->assets;
    float across = view_width(sketch), pixel = urto_viewer_sketch_pixel_size(sketch);
    urto_vec2 size = {fminf(0.5f * across, 380), PROFILE_HEIGHT};
    if (size.x < 3 * PROFILE_LABELS)
        return;
    viewer_region inside =
        draw_backing(sketch, (urto_vec2){across - MARGIN - size.x, MARGIN}, size);
    float length = urto_track_length(self->track), rise = fmaxf(self->highest - self->lowest, 1);
    for (int i = 0; i < 2; i++) {
        urto_vec2 at = {inside.center.x - inside.size.x / 2 + PROFILE_LABELS / 3 * pixel,
                        inside.center.y + ((float)i - 0.5f) * (inside.size.y - 6 * pixel)};
        urto_viewer_sketch_label(sketch, at, lettering, "%.0f m",
                                 whole(self->lowest + (float)i * rise));
    }
    chart on = {{inside.center.x + PROFILE_LABELS / 2 * pixel, inside.center.y},
                {length / 2, self->lowest + rise / 2},
                {(inside.size.x - PROFILE_LABELS * pixel) / length, inside.size.y / rise},
                true};
    draw_chart(&on, scene, sketch);
}
