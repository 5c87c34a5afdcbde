/* Plays a scene or a world file, in a viewer or without one. */
#ifndef VIEWER_PROGRAM_PLAYER_H
#define VIEWER_PROGRAM_PLAYER_H

#include "viewer/scenes/scene.h"
#include "viewer/session/viewer.h"

#include <stdio.h>

/* What to play: a scene with its controls, or else a file. */
typedef struct viewer_play {
    const viewer_scene_type *type;
    float controls[VIEWER_MAX_CONTROLS];
    char path[4096];
} viewer_play;

/* Starts as zeros, and does not move. */
typedef struct viewer_player {
    viewer_play play;
    viewer_scene *scene; /* a file is a scene with no logic */
    viewer_scene past;   /* a copy of it, with the world and state of an earlier moment */
    uint64_t set_before[VIEWER_MAX_CONTROLS]; /* the step that first had each control's value */
    viewer_input input;
    urto_viewer *viewer; /* may be NULL */
    FILE *out;           /* gets what the scene says; may be NULL */
    char last_said[512];

    /* A frame is drawn from one scene, so a change waits for its end. */
    bool has_next;
    viewer_play next;
    bool picking; /* the picker is open */
} viewer_player;

/* With its initial controls. */
viewer_play viewer_play_scene(const viewer_scene_type *type);
viewer_play viewer_play_file(const char *path);

/* On failure `last_said` has the cause, and what was playing goes on. */
bool viewer_player_load(viewer_player *player, const viewer_play *play);
void viewer_player_load_later(viewer_player *player, viewer_play play);
/* Hands it a new viewer of the scene's world, which it will destroy. */
void viewer_player_attach(viewer_player *player, urto_viewer *viewer);
void viewer_player_destroy(viewer_player *player);

bool viewer_player_step(viewer_player *player);
/* The steps that are due after `elapsed` seconds, then urto_viewer_frame. */
bool viewer_player_frame(viewer_player *player, double elapsed);

/* The scene as it was at the moment on show. */
const viewer_scene *viewer_player_scene_at(viewer_player *player, viewer_shown shown);
/* The hooks through which the viewer shows it. */
viewer_host viewer_player_host(const viewer_player *player);
void viewer_player_toolbar(viewer_ui *ui, viewer_rect *room, void *player);
void viewer_player_picker(viewer_ui *ui, viewer_rect screen, void *player);
void viewer_player_sidebar(viewer_ui *ui, viewer_shown shown, void *player);
/* Goes `by` places along the catalogue, and round its ends. */
void viewer_player_skip(viewer_player *player, int by);
/* The scene's, or the file's without its folders. */
const char *viewer_player_name(const viewer_player *player);

#endif
