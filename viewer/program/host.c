/* The viewer's hooks, passed on to the scene. */
#include "viewer/program/player.h"

static void restart(void *context) {
    viewer_player *player = context;
    viewer_player_load_later(player, player->play);
}

/* Most scenes' controls stay as they are, so they are told again of those that were set later. */
static void resumed(void *context) {
    viewer_player *player = context;
    viewer_scene *scene = player->scene;
    if (scene->type->resumed)
        scene->type->resumed(scene);
    if (scene->type->rewinds_controls)
        return;
    uint64_t step = urto_world_step_count(scene->world);
    for (int i = 0; i < VIEWER_MAX_CONTROLS && scene->type->control_changed; i++) {
        if (player->set_before[i] > step) {
            player->set_before[i] = step + 1;
            scene->type->control_changed(scene, i);
        }
    }
}

static unsigned game_key(SDL_Keycode key) {
    static const struct {
        SDL_Keycode keys[2];
        unsigned bit;
    } table[] = {{{SDLK_LEFT, SDLK_a}, VIEWER_KEY_LEFT},
                 {{SDLK_RIGHT, SDLK_d}, VIEWER_KEY_RIGHT},
                 {{SDLK_UP, SDLK_w}, VIEWER_KEY_UP},
                 {{SDLK_DOWN, SDLK_s}, VIEWER_KEY_DOWN},
                 {{SDLK_x, SDLK_x}, VIEWER_KEY_ACTION}};
    for (size_t i = 0; i < SDL_arraysize(table); i++)
        if (table[i].keys[0] == key || table[i].keys[1] == key)
            return table[i].bit;
    return 0;
}

static bool press_key(viewer_player *player, SDL_Keycode key) {
    unsigned bit = game_key(key);
    player->input.held |= bit;
    player->input.pressed |= bit;
    if (key == SDLK_PAGEDOWN || key == SDLK_PAGEUP)
        viewer_player_skip(player, key == SDLK_PAGEDOWN ? 1 : -1);
    else if (key == SDLK_o || (key == SDLK_ESCAPE && player->picking))
        player->picking = !player->picking;
    else
        return bit != 0;
    return true;
}

static bool hear(const SDL_Event *event, void *context) {
    viewer_player *player = context;
    if (event->type == SDL_DROPFILE)
        viewer_player_load_later(player, viewer_play_file(event->drop.file));
    if (event->type == SDL_KEYUP)
        player->input.held &= ~game_key(event->key.keysym.sym);
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           press_key(player, event->key.keysym.sym);
}

static bool stroke(viewer_stroke part, urto_vec2 at, float pixel_size, void *context) {
    static const viewer_gesture gestures[] = {[VIEWER_STROKE_BEGINS] = VIEWER_PRESS,
                                              [VIEWER_STROKE_MOVES] = VIEWER_DRAG,
                                              [VIEWER_STROKE_ENDS] = VIEWER_RELEASE};
    viewer_scene *scene = ((viewer_player *)context)->scene;
    return scene->type->pointer && scene->type->pointer(scene, gestures[part], at, pixel_size);
}

static void draw(viewer_shown shown, viewer_sketch *sketch, bool over, void *context) {
    const viewer_scene *scene = viewer_player_scene_at(context, shown);
    const viewer_scene_type *type = scene->type;
    if (!over && type->draw_under)
        type->draw_under(scene, sketch);
    if (over && type->draw_over)
        type->draw_over(scene, sketch);
}

static urto_color color(viewer_shown shown, urto_collider collider, urto_color usual,
                        void *context) {
    const viewer_scene *scene = viewer_player_scene_at(context, shown);
    return scene->type->color(scene, collider, usual);
}

static bool follow(viewer_shown shown, urto_vec2 *min, urto_vec2 *max, void *context) {
    const viewer_scene *scene = viewer_player_scene_at(context, shown);
    viewer_region region;
    if (!scene->type->follow || !scene->type->follow(scene, &region))
        return false;
    *min = urto_vec2_sub(region.center, urto_vec2_scale(region.size, 0.5f));
    *max = urto_vec2_add(*min, region.size);
    return true;
}

viewer_host viewer_player_host(const viewer_player *player) {
    const viewer_scene *scene = player->scene;
    return (viewer_host){.state = scene->state,
                         .state_size = scene->type->state_size,
                         .restart = restart,
                         .resumed = resumed,
                         .event = hear,
                         .stroke = stroke,
                         .color = scene->type->color ? color : NULL,
                         .draw = draw,
                         .follow = follow,
                         .toolbar = viewer_player_toolbar,
                         .sidebar = viewer_player_sidebar,
                         .dialog = viewer_player_picker};
}
