/* Somebody at a viewer, in a window of SDL's dummy driver. All that they do is an SDL event. Places
 * are in the window's pixels unless they are said to be in the world. */
#ifndef URTO_TESTS_VIEWER_APP_USER_H
#define URTO_TESTS_VIEWER_APP_USER_H

#include "tests/support/fixture.h"
#include "tests/viewer/pixels.h"
#include "viewer/program/player.h"

/* As RULE, and it closes the viewer. */
#define SESSION(name) cmocka_unit_test_teardown(name, end_session)

/* Small, but with room for both sidebars. It shows x from -11 to 11, at 20 pixels a unit. */
urto_viewer_def small_viewer(void);
/* Each draws the first frame, and makes the viewer the one that the rest of these use. */
urto_viewer *watch(urto_world *world, urto_viewer_def def);
urto_viewer *embed(urto_world *world, SDL_Renderer *renderer, urto_viewer_def def);
viewer_player *play_scene(const viewer_scene_type *type);
void leave_viewer(void);
int end_session(void **state);

/* A game's own, which lasts until the session ends. */
SDL_Renderer *open_game_window(int width, int height);
/* Makes an empty folder the working one until the session ends. */
void work_in_scratch_folder(void);

void look(void); /* one frame */
/* Steps as a game would that asks the viewer once in each of `frames` sixtieths of a second. */
void let_time_pass(int frames);

/* These draw no frame. They return whether an embedded viewer used the event, or its press. */
bool send(SDL_Event event);
bool send_key(Uint32 type, SDL_Keycode key, Uint16 modifiers);
bool point_at(urto_vec2 place);
bool press(int button);
bool release(int button);
bool turn_wheel(int notches);
/* These end with a frame. */
bool type_key(SDL_Keycode key);
bool click(urto_vec2 place);
void drag(int button, urto_vec2 from, urto_vec2 to);
void click_on(const char *label);

viewer_rect widget(const char *label);
bool shows(const char *label);
const char *value_of(const char *label); /* or "" */
#define assert_toast(words) assert_non_null(strstr(value_of("Toast"), words))

/* Where a place in the world is drawn, and the colour there. */
urto_vec2 over(float x, float y);
urto_color color_over(float x, float y);
/* A digest of the pixels that show the world. */
uint64_t picture_of_world(void);

#define MAGENTA ((urto_color){255, 0, 255, 255})
/* A colour hook for the colliders named "marked", and what its translucent fill looks like. */
urto_color mark(const urto_world *world, urto_collider collider, urto_color usual, void *context);
static inline bool is_marked(urto_color c) { return c.red > c.green + 40 && c.blue > c.green + 40; }

#endif
