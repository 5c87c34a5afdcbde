/* Drawing the road from its mesh. No bridge is three deep, so the whole road and then the decks
 * again is in order of height. */
#include "viewer/scenes/kit/kit.h"
#include "viewer/scenes/racing/venue.h"

#include <math.h>

#define SHADOW_SLANT 0.45f /* for each unit of height */
#define LONGEST_SHADOW 2.6f
#define KERB_CURVATURE (1 / 70.0f)
#define WALL_EDGE 1.1f /* in half widths, as are all the bands */

static const urto_color white = {232, 234, 238, 255}, red = {206, 62, 56, 255};

/* From one row of the mesh to the next. */
typedef struct slab {
    const urto_vec3 *vertices;
    int row;
} slab;

static slab slab_at(const venue *self, int row) {
    return (slab){urto_track_strip(self->track)->vertices + 2 * (ptrdiff_t)row, row};
}

/* `across` is 1 at the left edge and -1 at the right. */
static urto_vec2 point_on(slab piece, int end, float across) {
    const urto_vec3 *row = end ? piece.vertices + 2 : piece.vertices;
    return urto_vec2_lerp((urto_vec2){row[1].x, row[1].y}, (urto_vec2){row[0].x, row[0].y},
                          (across + 1) / 2);
}

static bool is_in_view(const venue *self, const viewer_sketch *sketch, slab piece) {
    urto_vec2 min, max, at = point_on(piece, 0, 0);
    urto_viewer_sketch_view(sketch, &min, &max);
    float reach = 2 * self->width;
    return at.x > min.x - reach && at.x < max.x + reach && at.y > min.y - reach &&
           at.y < max.y + reach;
}

static void draw_band(viewer_sketch *sketch, slab piece, float from, float to, urto_color color) {
    const urto_vec2 corners[] = {point_on(piece, 0, from), point_on(piece, 1, from),
                                 point_on(piece, 1, to), point_on(piece, 0, to)};
    urto_viewer_sketch_fill(sketch, corners, 4, color);
}

static void draw_shadow(const venue *self, viewer_sketch *sketch, slab piece) {
    urto_vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        int end = i == 1 || i == 2;
        float slant = fminf(0.3f + SHADOW_SLANT * (piece.vertices[end ? 2 : 0].z - self->lowest),
                            LONGEST_SHADOW);
        corners[i] = urto_vec2_add(point_on(piece, end, i < 2 ? -WALL_EDGE : WALL_EDGE),
                                   (urto_vec2){slant, -slant});
    }
    urto_viewer_sketch_fill(sketch, corners, 4, (urto_color){0, 0, 0, 85});
}

/* The inner edge of a bend is the shorter, by the width times the turn. */
static float curvature_of(const venue *self, slab piece) {
    float left = urto_vec2_distance(point_on(piece, 0, 1), point_on(piece, 1, 1)),
          right = urto_vec2_distance(point_on(piece, 0, -1), point_on(piece, 1, -1));
    return 2 * (right - left) / (right + left) / self->width;
}

static void draw_slab(const venue *self, viewer_sketch *sketch, slab piece) {
    urto_color shade = venue_shade(self, piece.vertices->z);
    urto_color wall = kit_blend(shade, white, 0.65f), dash = kit_blend(shade, white, 0.3f);
    float pixel = urto_viewer_sketch_pixel_size(sketch), curvature = curvature_of(self, piece);
    draw_band(sketch, piece, -1.03f, 1.03f, shade);
    if (fabsf(curvature) > KERB_CURVATURE)
        draw_band(sketch, piece, copysignf(1, curvature), copysignf(0.82f, curvature),
                  piece.row % 2 ? white : red);
    if (piece.row % 5 < 2 && pixel < self->width / 30)
        urto_viewer_sketch_line(sketch, point_on(piece, 0, 0), point_on(piece, 1, 0), 0.22f / pixel,
                                dash);
    for (int side = -1; side <= 1; side += 2) {
        float across = (float)side * (1 + WALL_EDGE) / 2;
        urto_viewer_sketch_line(sketch, point_on(piece, 0, across), point_on(piece, 1, across),
                                fmaxf((WALL_EDGE - 1) * self->width / 2 / pixel, 1), wall);
    }
}

typedef void slab_fn(const venue *self, viewer_sketch *sketch, slab piece);

static void draw_stretch(const venue *self, viewer_sketch *sketch, urto_stretch stretch,
                         slab_fn *draw) {
    const urto_strip *road = urto_track_strip(self->track);
    float rows_a_unit = (float)(road->row_count - 1) / urto_track_length(self->track);
    for (int row = (int)(stretch.from * rows_a_unit);
         row + 1 < road->row_count && road->distances[row] < stretch.to; row++)
        if (is_in_view(self, sketch, slab_at(self, row)))
            draw(self, sketch, slab_at(self, row));
}

static bool is_deck(const venue *self, int row) {
    const float *along = urto_track_strip(self->track)->distances + row;
    for (int i = 0; i < self->bridge_count; i++)
        if (along[1] > self->bridges[i].over.from && along[0] < self->bridges[i].over.to)
            return true;
    return false;
}

static void draw_ground_shadow(const venue *self, viewer_sketch *sketch, slab piece) {
    if (!is_deck(self, piece.row))
        draw_shadow(self, sketch, piece);
}

void venue_draw_road(const venue *self, viewer_sketch *sketch) {
    urto_stretch lap = {0, urto_track_length(self->track)};
    draw_stretch(self, sketch, lap, draw_ground_shadow);
    draw_stretch(self, sketch, lap, draw_slab);
}

/* A deck is drawn a little longer than its shadow, which would otherwise fall on its own ramp. */
void venue_draw_decks(const venue *self, viewer_sketch *sketch) {
    for (int i = 0; i < self->bridge_count; i++) {
        urto_stretch over = self->bridges[i].over;
        draw_stretch(self, sketch, over, draw_shadow);
        draw_stretch(self, sketch, (urto_stretch){over.from - DECK_END, over.to + DECK_END},
                     draw_slab);
    }
}

void venue_draw_line(const venue *self, viewer_sketch *sketch) {
    const int squares = 12;
    float side = self->width / (float)squares;
    for (int i = 0; i < 3 * squares; i++) {
        int column = i / squares, row = i % squares;
        urto_vec2 at = {side * (float)column + side / 2,
                        side * ((float)row + 0.5f) - self->width / 2};
        venue_fill(sketch, (urto_pose){0}, at, (urto_vec2){side, side},
                   (column + row) % 2 ? white : (urto_color){22, 24, 28, 255});
    }
    for (int i = 0; i < RACE_MOST_CARS; i++)
        venue_fill(sketch, self->grid[i], (urto_vec2){CAR_LENGTH / 2 + 0.4f, 0},
                   (urto_vec2){0.25f, CAR_WIDTH + 0.8f}, (urto_color){255, 255, 255, 150});
}
