/* Short ways to say what many scenes say. A definition may be NULL, for the defaults. */
#ifndef VIEWER_SCENES_KIT_KIT_H
#define VIEWER_SCENES_KIT_KIT_H

#include "viewer/scenes/scene.h"

#define KIT_COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))
/* The usual stage is 24 m wide and 13 m high, over a floor at y = 0. */
#define KIT_VIEW .center = {0, 6.3f}, .size = {25.4f, 15.4f}

/* ---- Things. x and y are a centre. ---- */

urto_collider_def kit_surface(float friction, float bounciness);
void kit_floor(urto_world *world);
/* A floor, and a wall at each end. */
void kit_room(urto_world *world);
/* And a ceiling. */
void kit_closed_room(urto_world *world);
urto_collider kit_wall(urto_world *world, float x, float y, float width, float height);
urto_collider kit_zone(urto_world *world, float x, float y, float width, float height);
urto_collider kit_peg(urto_world *world, float x, float y, float radius);
/* A thin static bar between two points. */
urto_collider kit_ramp(urto_world *world, float x0, float y0, float x1, float y1);

urto_body kit_body(urto_world *world, urto_body_type type, float x, float y);
urto_body kit_box(urto_world *world, float x, float y, float width, float height,
                  const urto_collider_def *def);
urto_body kit_ball(urto_world *world, float x, float y, float radius, const urto_collider_def *def);
/* A ball, box, capsule or pentagon, by `number`, about `size` across. */
urto_body kit_assorted(urto_world *world, int number, float x, float y, float size);
/* A body's first. */
urto_collider kit_collider(const urto_world *world, urto_body body);
/* Points round (0, 0), at the two radii in turn. */
void kit_star(urto_vec2 *points, int count, float outer, float inner);
urto_vec2 kit_polar(urto_vec2 center, float radius, float angle);

/* ---- Time. It all comes from the world's clock, so it follows the timeline. ---- */

/* Steps so far. */
int kit_now(const urto_world *world);
float kit_seconds(const urto_world *world);
/* True before the first step, and every `steps` from then on. */
bool kit_every(const urto_world *world, int steps);
/* From -1 to 1 and back, once in `period` seconds. */
float kit_wave(const urto_world *world, float period);
/* The same for the same step and `salt`. */
float kit_random(const urto_world *world, int salt, float least, float most);
/* The pointer, or without one a point that roams over the region. */
urto_vec2 kit_probe(const urto_world *world, const viewer_input *input, viewer_region region);

/* ---- Keeping a scene going ---- */

/* Gives a body `steps` to live, in its user_id, and returns it. */
urto_body kit_mortal(urto_world *world, urto_body body, int steps);
/* Destroys the mortal bodies whose time is up, or that have fallen off the stage. */
void kit_reap(urto_world *world);

typedef struct kit_loop {
    struct {
        urto_body body;
        urto_pose pose;
        urto_vec2 velocity;
        float spin;
    } starts[64];
    int count, period;
} kit_loop;

/* For a scene whose state begins with a kit_loop: notes how the dynamic bodies stand now. */
void kit_begin_loop(viewer_scene *scene, int period);
/* As its `update`, puts them back every `period` steps. */
void kit_update_loop(viewer_scene *scene, const viewer_input *input);

/* ---- Colours ---- */

typedef enum kit_hue {
    KIT_USUAL,
    KIT_RED,
    KIT_GREEN,
    KIT_BLUE,
    KIT_YELLOW,
    KIT_PURPLE,
    KIT_WHITE,
    KIT_GREY,
} kit_hue;

urto_color kit_ink(kit_hue hue);
urto_color kit_faint(kit_hue hue, int alpha);
urto_color kit_blend(urto_color from, urto_color to, float share);
/* The hue is kept in the collider's user_id, where kit_color finds it. */
void kit_tint(urto_world *world, urto_collider collider, kit_hue hue);
urto_body kit_tint_body(urto_world *world, urto_body body, kit_hue hue);
urto_color kit_color(const viewer_scene *scene, urto_collider collider, urto_color usual);

/* ---- Words ---- */

void kit_caption(viewer_scene *scene, float x, float y, const char *text);
/* It keeps `above` the body. */
void kit_tag(viewer_scene *scene, urto_body body, float above, const char *text);
void kit_draw_captions(const viewer_scene *scene, viewer_sketch *sketch);

/* ---- Drawing what is not in the world ---- */

void kit_draw_ring(viewer_sketch *sketch, const urto_vec2 *points, int count, urto_color color);
/* Its outline in `color`, filled at `alpha`. */
void kit_draw_figure(viewer_sketch *sketch, urto_figure figure, urto_color color, int alpha);
/* Likewise. The region may be NULL. */
void kit_draw_region(viewer_sketch *sketch, const urto_context *context, const urto_region *region,
                     urto_color color, int alpha);

#endif
