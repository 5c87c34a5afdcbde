/* The scene's part of the sidebar: what it shows, what to try, its controls and its status. */
#include "viewer/program/controls.h"
#include "viewer/program/player.h"

#include <string.h>

static void change_control(viewer_player *player, int index, float value) {
    viewer_scene *scene = player->scene;
    if (scene->type->controls[index].rebuilds) {
        viewer_play play = player->play;
        play.controls[index] = value;
        viewer_player_load_later(player, play);
        return;
    }
    if (!urto_viewer_playback_allows_edits(player->viewer))
        return;
    player->play.controls[index] = scene->controls[index] = value;
    player->set_before[index] = urto_world_step_count(scene->world) + 1;
    if (scene->type->control_changed)
        scene->type->control_changed(scene, index);
}

static void control_rows(viewer_ui *ui, viewer_player *player) {
    const viewer_scene *scene = player->scene;
    /* The scene may have set some itself. */
    memcpy(player->play.controls, scene->controls, sizeof scene->controls);
    for (int i = 0; i < viewer_control_count(scene->type); i++) {
        float value = scene->controls[i];
        if (viewer_control_widget(ui, &scene->type->controls[i], &value))
            change_control(player, i, value);
    }
}

static void status_rows(viewer_ui *ui, const viewer_scene *scene) {
    char text[1024] = "";
    if (scene->type->status)
        scene->type->status(scene, text, sizeof text);
    size_t length = strlen(text);
    if (length == 0)
        return;
    if (text[length - 1] == '\n')
        text[length - 1] = '\0';
    urto_viewer_heading(ui, "Status");
    urto_viewer_paragraph(ui, VIEWER_TEXT, text);
}

void viewer_player_sidebar(viewer_ui *ui, viewer_shown shown, void *player) {
    const viewer_scene *scene = viewer_player_scene_at(player, shown);
    urto_viewer_label(ui, urto_viewer_row(ui, VIEWER_CONTROL_HEIGHT),
                      (viewer_text_style){VIEWER_FONT_TITLE, VIEWER_TEXT, VIEWER_ALIGN_LEFT}, "%s",
                      viewer_player_name(player));
    if (scene->type->summary)
        urto_viewer_paragraph(ui, VIEWER_TEXT, scene->type->summary);
    if (scene->type->hint)
        urto_viewer_paragraph(ui, VIEWER_TEXT_DIM, scene->type->hint);
    control_rows(ui, player);
    status_rows(ui, scene);
}
