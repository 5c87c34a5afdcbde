/* Choosing a scene: the toolbar's buttons, and a dialog with all of them in their groups. */
#include "viewer/program/player.h"

#include <string.h>

/* In points. */
#define COLUMN_WIDTH 180.0f
#define ITEM_HEIGHT 24.0f
#define GROUP_HEIGHT 34.0f
#define BAR_HEIGHT 44.0f
#define MOST_COLUMNS 5

void viewer_player_toolbar(viewer_ui *ui, viewer_rect *room, void *player) {
    urto_viewer_cut_left(room, VIEWER_GAP);
    if (urto_viewer_icon_button(ui, urto_viewer_cut_left(room, 26), VIEWER_ICON_LEFT,
                                "Previous scene", "PgUp", false))
        viewer_player_skip(player, -1);
    viewer_rect middle = urto_viewer_cut_left(room, room->width > 700 ? 144 : 76);
    urto_viewer_toggle(ui, urto_viewer_rect_inset(middle, 2, 0), "Scenes",
                       &((viewer_player *)player)->picking);
    urto_viewer_tooltip(ui, "Choose a scene (O)");
    if (urto_viewer_icon_button(ui, urto_viewer_cut_left(room, 26), VIEWER_ICON_RIGHT, "Next scene",
                                "PgDn", false))
        viewer_player_skip(player, 1);
}

static int group_end(int first) {
    int end = first + 1;
    while (end < viewer_scene_count() &&
           strcmp(viewer_scene_at(end)->group, viewer_scene_at(first)->group) == 0)
        end++;
    return end;
}

/* The next free place, from the top left of the catalogue, in columns of at most `height`. */
typedef struct flow {
    urto_vec2 next;
    float height;
} flow;

static viewer_rect place_group(flow *groups, int first) {
    float height = GROUP_HEIGHT + (float)(group_end(first) - first) * ITEM_HEIGHT;
    if (groups->next.y + height > groups->height)
        groups->next = (urto_vec2){groups->next.x + COLUMN_WIDTH, 0};
    viewer_rect place = {groups->next.x, groups->next.y, COLUMN_WIDTH - 2 * VIEWER_PADDING, height};
    groups->next.y += height + VIEWER_GAP;
    return place;
}

static bool fits(int columns, float height) {
    flow groups = {.height = height};
    for (int first = 0; first < viewer_scene_count(); first = group_end(first)) {
        viewer_rect place = place_group(&groups, first);
        if (place.height > height || place.x >= (float)columns * COLUMN_WIDTH)
            return false;
    }
    return true;
}

static float catalogue_height(int columns) {
    float height = GROUP_HEIGHT;
    while (!fits(columns, height))
        height += ITEM_HEIGHT;
    return height;
}

/* `*described` becomes the scene under the pointer, if one is. */
static void draw_group(viewer_ui *ui, viewer_player *player, viewer_rect area, int first,
                       const viewer_scene_type **described) {
    urto_viewer_label(ui, urto_viewer_cut_top(&area, GROUP_HEIGHT),
                      (viewer_text_style){VIEWER_FONT_BOLD, VIEWER_ACCENT, VIEWER_ALIGN_LEFT}, "%s",
                      viewer_scene_at(first)->group);
    for (int i = first; i < group_end(first); i++) {
        const viewer_scene_type *type = viewer_scene_at(i);
        viewer_rect row = urto_viewer_cut_top(&area, ITEM_HEIGHT);
        if (urto_viewer_rect_contains(row, player->viewer->pointer.at))
            *described = type;
        if (urto_viewer_item(ui, row, type->name, NULL, type == player->play.type)) {
            viewer_player_load_later(player, viewer_play_scene(type));
            player->picking = false;
        }
    }
}

static const viewer_scene_type *draw_catalogue(viewer_ui *ui, viewer_player *player,
                                               viewer_rect area, int columns) {
    const viewer_scene_type *described = player->play.type;
    urto_viewer_column_begin(ui, "Catalogue", area);
    viewer_rect all = urto_viewer_row(ui, catalogue_height(columns));
    flow groups = {.height = all.height};
    for (int first = 0; first < viewer_scene_count(); first = group_end(first)) {
        viewer_rect place = place_group(&groups, first);
        place.x += all.x + 8;
        place.y += all.y;
        draw_group(ui, player, place, first, &described);
    }
    urto_viewer_column_end(ui);
    return described;
}

static void draw_dialog(viewer_ui *ui, viewer_player *player, viewer_rect area, int columns) {
    viewer_rect head =
        urto_viewer_rect_inset(urto_viewer_cut_top(&area, BAR_HEIGHT), VIEWER_PADDING, 8);
    viewer_rect foot = urto_viewer_cut_bottom(&area, BAR_HEIGHT);
    if (urto_viewer_icon_button(ui, urto_viewer_cut_right(&head, head.height), VIEWER_ICON_CLOSE,
                                "Close", "Esc", false))
        player->picking = false;
    urto_viewer_label(ui, urto_viewer_rect_inset(head, 8, 0),
                      (viewer_text_style){VIEWER_FONT_TITLE, VIEWER_TEXT, VIEWER_ALIGN_LEFT},
                      "Choose a scene");
    urto_viewer_canvas_rectangle(urto_viewer_ui_canvas(ui), urto_viewer_cut_top(&area, 1),
                                 VIEWER_BORDER);
    urto_viewer_canvas_rectangle(urto_viewer_ui_canvas(ui), urto_viewer_cut_top(&foot, 1),
                                 VIEWER_BORDER);
    const viewer_scene_type *described = draw_catalogue(ui, player, area, columns);
    urto_viewer_label(ui, urto_viewer_rect_inset(foot, VIEWER_PADDING + 8, 0),
                      (viewer_text_style){VIEWER_FONT_BODY, VIEWER_TEXT_DIM, VIEWER_ALIGN_LEFT},
                      "%s", described ? described->summary : "Or drop a world file on the window");
}

void viewer_player_picker(viewer_ui *ui, viewer_rect screen, void *player) {
    bool *picking = &((viewer_player *)player)->picking;
    if (!*picking)
        return;
    urto_viewer_panel_begin(ui, "Behind the picker", screen, VIEWER_PANEL_SHADE);
    *picking = !urto_viewer_ui_touch(ui, screen, "Outside").clicked;
    urto_viewer_panel_end(ui);

    viewer_rect room = urto_viewer_rect_inset(screen, 2 * VIEWER_PADDING, 2 * VIEWER_PADDING);
    int columns = SDL_clamp((int)((room.width - VIEWER_PADDING) / COLUMN_WIDTH), 1, MOST_COLUMNS);
    float height = catalogue_height(columns) + 2 * (BAR_HEIGHT + VIEWER_PADDING) + VIEWER_GAP;
    viewer_rect area = urto_viewer_rect_overlap(
        urto_viewer_rect_around(urto_viewer_rect_center(screen),
                                (float)columns * COLUMN_WIDTH + VIEWER_PADDING + VIEWER_GAP,
                                height),
        room);
    urto_viewer_panel_begin(ui, "Picker", area, VIEWER_PANEL_FLOATING);
    draw_dialog(ui, player, area, columns);
    urto_viewer_panel_end(ui);
}
