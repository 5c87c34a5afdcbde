#define _POSIX_C_SOURCE 200809L
#include "tests/viewer/app/user.h"

#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

static urto_viewer *viewer;
static viewer_player player;
static SDL_Window *game_window;
static urto_vec2 pointer;
static char scratch[32];

urto_viewer_def small_viewer(void) {
    assert_int_equal(setenv("SDL_VIDEODRIVER", "dummy", 1), 0);
    urto_viewer_def def = urto_viewer_defaults();
    def.width = 1010;
    def.height = 488;
    def.view_min = vec2(-11, -5);
    def.view_max = vec2(11, 15);
    def.color = mark;
    return def;
}

urto_viewer *watch(urto_world *world, urto_viewer_def def) {
    viewer = urto_viewer_open(world, &def);
    look();
    return viewer;
}

urto_viewer *embed(urto_world *world, SDL_Renderer *renderer, urto_viewer_def def) {
    viewer = urto_viewer_embed(world, renderer, &def);
    look();
    return viewer;
}

viewer_player *play_scene(const viewer_scene_type *type) {
    viewer_play play = viewer_play_scene(type);
    assert_true(viewer_player_load(&player, &play));
    urto_viewer_def def = small_viewer();
    def.color = NULL;
    viewer = urto_viewer_open(player.scene->world, &def);
    viewer_player_attach(&player, viewer);
    look();
    return &player;
}

void leave_viewer(void) {
    if (!player.viewer)
        urto_viewer_destroy(viewer);
    viewer_player_destroy(&player);
    player = (viewer_player){0};
    viewer = NULL;
}

SDL_Renderer *open_game_window(int width, int height) {
    SDL_Renderer *renderer = NULL;
    small_viewer();
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    assert_int_equal(SDL_CreateWindowAndRenderer(width, height, 0, &game_window, &renderer), 0);
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    return renderer;
}

void work_in_scratch_folder(void) {
    snprintf(scratch, sizeof scratch, "urto-viewer-XXXXXX");
    assert_non_null(mkdtemp(scratch));
    assert_int_equal(chdir(scratch), 0);
}

static void remove_scratch_folder(void) {
    DIR *folder = opendir(".");
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        unlink(entry->d_name);
    if (folder)
        closedir(folder);
    assert_int_equal(chdir(".."), 0);
    assert_int_equal(rmdir(scratch), 0);
    scratch[0] = '\0';
}

int end_session(void **state) {
    leave_viewer();
    if (game_window)
        SDL_DestroyRenderer(SDL_GetRenderer(game_window));
    game_window = NULL;
    SDL_Quit();
    if (scratch[0])
        remove_scratch_folder();
    return end_test(state);
}

void look(void) {
    assert_non_null(viewer);
    assert_true(player.viewer ? viewer_player_frame(&player, 0) : urto_viewer_frame(viewer));
}

void let_time_pass(int frames) {
    for (int frame = 0; frame < frames; frame++)
        for (int due = urto_viewer_steps(viewer, STEP_TIME); due > 0; due--)
            assert_true(player.viewer ? viewer_player_step(&player)
                                      : urto_world_step(viewer->world) == URTO_OK);
}

bool send(SDL_Event event) {
    Uint32 id = SDL_GetWindowID(urto_viewer_renderer_window(viewer->renderer));
    *(event.type == SDL_DROPFILE ? &event.drop.windowID : &event.window.windowID) = id;
    assert_int_equal(SDL_PushEvent(&event), 1);
    bool used = false;
    while (!viewer->window && SDL_PollEvent(&event))
        used |= urto_viewer_event(viewer, &event);
    return used;
}

bool send_key(Uint32 type, SDL_Keycode key, Uint16 modifiers) {
    return send((SDL_Event){.key = {.type = type, .keysym = {.sym = key, .mod = modifiers}}});
}

bool point_at(urto_vec2 place) {
    pointer = vec2(SDL_roundf(place.x), SDL_roundf(place.y));
    return send(
        (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)pointer.x, .y = (int)pointer.y}});
}

static bool send_button(Uint32 type, int button) {
    return send((SDL_Event){
        .button = {
            .type = type, .button = (Uint8)button, .x = (int)pointer.x, .y = (int)pointer.y}});
}

bool press(int button) { return send_button(SDL_MOUSEBUTTONDOWN, button); }
bool release(int button) { return send_button(SDL_MOUSEBUTTONUP, button); }

bool turn_wheel(int notches) {
    return send(
        (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = (float)notches}});
}

bool type_key(SDL_Keycode key) {
    bool used = send_key(SDL_KEYDOWN, key, 0);
    send_key(SDL_KEYUP, key, 0);
    look();
    return used;
}

bool click(urto_vec2 place) {
    point_at(place);
    bool used = press(SDL_BUTTON_LEFT);
    release(SDL_BUTTON_LEFT);
    look();
    return used;
}

void drag(int button, urto_vec2 from, urto_vec2 to) {
    point_at(from);
    press(button);
    point_at(to);
    release(button);
    look();
}

viewer_rect widget(const char *label) {
    viewer_rect rect = {0};
    if (!urto_viewer_ui_find(viewer->ui, label, &rect))
        fail_msg("nothing called '%s' is on the screen", label);
    float scale = viewer->def.ui_scale;
    return (viewer_rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

bool shows(const char *label) { return urto_viewer_ui_find(viewer->ui, label, &(viewer_rect){0}); }

/* A widget acts in the middle of a frame, so it takes another to show all that follows. */
void click_on(const char *label) {
    click(urto_viewer_rect_center(widget(label)));
    look();
}

const char *value_of(const char *label) {
    const char *text = urto_viewer_ui_value(viewer->ui, label);
    return text ? text : "";
}

urto_vec2 over(float x, float y) {
    return urto_vec2_scale(urto_viewer_sketch_to_screen(&viewer->camera.sketch, vec2(x, y)),
                           viewer->def.ui_scale);
}

urto_color color_over(float x, float y) { return pixel_at(viewer->renderer, over(x, y)); }

uint64_t picture_of_world(void) {
    viewer_rect area =
        urto_viewer_rect_inset(viewer->camera.sketch.area, 4, 2 * VIEWER_CONTROL_HEIGHT);
    SDL_Rect part = {(int)area.x, (int)area.y, (int)area.width, (int)area.height};
    uint32_t *pixels = test_calloc((size_t)part.w * (size_t)part.h, sizeof *pixels);
    assert_int_equal(
        SDL_RenderReadPixels(viewer->renderer, &part, SDL_PIXELFORMAT_RGB888, pixels, 4 * part.w),
        0);
    uint64_t digest = 0;
    for (int i = 0; i < part.w * part.h; i++)
        digest = digest * 1000003 + (pixels[i] & 0xFFFFFF);
    test_free(pixels);
    return digest;
}

urto_color mark(const urto_world *world, urto_collider collider, urto_color usual, void *context) {
    (void)context;
    const char *name = urto_collider_user_data(world, collider);
    return name && strcmp(name, "marked") == 0 ? MAGENTA : usual;
}
