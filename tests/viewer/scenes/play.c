#include "tests/viewer/scenes/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void hear(const char *line, void *context) {
    play *game = context;
    size_t used = strlen(game->said);
    snprintf(game->said + used, sizeof game->said - used, "%s\n", line);
}

void play_open_with(play *game, const viewer_scene_type *type, const float *controls) {
    assert_non_null(type);
    *game = (play){.scene = {.say = hear, .say_context = game}};
    if (!viewer_scene_create(&game->scene, type, controls))
        fail_msg("%s was not built: %s", type->name, game->said);
}

urto_world *play_open(play *game, const char *name, int steps) {
    play_open_with(game, viewer_scene_named(name), NULL);
    play_run(game, steps, NULL);
    return game->scene.world;
}

void play_run(play *game, int steps, const viewer_input *input) {
    for (int i = 0; i < steps; i++)
        assert_true(viewer_scene_step(&game->scene, input));
}

void play_close(play *game) {
    if (game->scene.errors != 0)
        fail_msg("%s: %s", game->scene.type->name, game->said);
    viewer_scene_destroy(&game->scene);
}

void play_set(play *game, const char *label, float value) {
    const viewer_scene_type *type = game->scene.type;
    for (int i = 0; i < VIEWER_MAX_CONTROLS && type->controls[i].label; i++) {
        if (strcmp(type->controls[i].label, label) != 0)
            continue;
        game->scene.controls[i] = value;
        if (type->controls[i].rebuilds) {
            float controls[VIEWER_MAX_CONTROLS];
            memcpy(controls, game->scene.controls, sizeof controls);
            play_close(game);
            play_open_with(game, type, controls);
        } else if (type->control_changed) {
            type->control_changed(&game->scene, i);
        }
        return;
    }
    fail_msg("%s has no control '%s'", type->name, label);
}

const char *play_status(play *game) {
    game->status[0] = 0;
    if (game->scene.type->status)
        game->scene.type->status(&game->scene, game->status, sizeof game->status);
    return game->status;
}

double play_figure(play *game, const char *words) {
    const char *found = strstr(play_status(game), words);
    if (found)
        return strtod(found + strlen(words), NULL);
    fail_msg("no '%s' in: %s", words, game->status);
    return 0;
}

urto_body play_tagged(const play *game, const char *text) {
    for (int i = 0; i < game->scene.caption_count; i++)
        if (strcmp(game->scene.captions[i].text, text) == 0)
            return game->scene.captions[i].body;
    fail_msg("nothing is called '%s'", text);
    return URTO_NO_BODY;
}

urto_vec2 play_place(const play *game, const char *text) {
    return urto_body_position(game->scene.world, play_tagged(game, text));
}

urto_collider play_collider_at(const play *game, float x, float y) {
    urto_collider found = URTO_NO_COLLIDER;
    urto_overlap_point(game->scene.world, (urto_vec2){x, y}, NULL, &found, 1);
    return found;
}

urto_body play_body(const play *game, int index) {
    urto_body bodies[256];
    assert_in_range(urto_world_bodies(game->scene.world, bodies, COUNT_OF(bodies)), index + 1,
                    COUNT_OF(bodies));
    return bodies[index];
}

void play_hover(play *game, float x, float y) {
    play_run(game, 1, &(viewer_input){.pointer = {x, y}, .has_pointer = true});
}

void play_stroke(play *game, urto_vec2 from, urto_vec2 to) {
    assert_true(game->scene.type->pointer(&game->scene, VIEWER_PRESS, from, 0.03f));
    game->scene.type->pointer(&game->scene, VIEWER_RELEASE, to, 0.03f);
}
