#include "urto/body.h"
#include "viewer/panels/inspector/sections.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

void urto_viewer_inspect_setting(viewer_inspection *of, const char *name, float value) {
    urto_viewer_value(of->ui, name, "%s", urto_viewer_setting(value).text);
}

void urto_viewer_inspect_user_id(viewer_inspection *of, const char *name, uint64_t id) {
    if (id != 0)
        urto_viewer_value(of->ui, name, "%" PRIu64, id);
}

bool urto_viewer_inspect_flag(viewer_inspection *of, viewer_rect row, int place, const char *label,
                              bool on, bool can_change) {
    viewer_rect left = urto_viewer_cut_left(&row, row.width * VIEWER_NAME_SHARE);
    bool enabled = urto_viewer_ui_enable(of->ui, can_change && !of->subject->read_only);
    bool clicked = urto_viewer_checkbox(of->ui, place == 0 ? left : row, label, &on);
    urto_viewer_ui_enable(of->ui, enabled);
    if (of->subject->read_only)
        urto_viewer_tooltip(of->ui, "The past cannot be changed");
    if (clicked)
        of->value = on;
    return clicked;
}

bool urto_viewer_inspect_lead(viewer_inspection *of, const char *name, const char *detail,
                              bool here) {
    viewer_rect row = urto_viewer_row(of->ui, VIEWER_ROW_HEIGHT);
    bool clicked = urto_viewer_item(of->ui, row, name, detail, here);
    if (!here)
        urto_viewer_icon_draw(urto_viewer_ui_canvas(of->ui), VIEWER_ICON_RIGHT,
                              urto_viewer_rect_center(urto_viewer_cut_right(&row, 8)),
                              VIEWER_TEXT_FAINT);
    return clicked;
}

void urto_viewer_inspect_link(viewer_inspection *of, urto_collider collider, const char *detail) {
    if (urto_viewer_inspect_lead(of, urto_viewer_collider_name(of->subject, collider).text, detail,
                                 collider.id == of->collider.id))
        of->next_collider = collider;
}

void urto_viewer_inspect_unlisted(viewer_inspection *of, int count) {
    if (count > 0)
        urto_viewer_label(of->ui, urto_viewer_row(of->ui, VIEWER_ROW_HEIGHT),
                          (viewer_text_style){.color = VIEWER_TEXT_DIM}, "and %s more",
                          urto_viewer_count(count).text);
}

static void show_title(viewer_inspection *of) {
    viewer_rect row = urto_viewer_row(of->ui, 28);
    viewer_rect mark =
        urto_viewer_rect_around(urto_viewer_rect_center(urto_viewer_cut_left(&row, 10)), 10, 10);
    urto_viewer_canvas_rounded(urto_viewer_ui_canvas(of->ui), mark, 3, VIEWER_PICK_A, VIEWER_CLEAR);
    urto_viewer_cut_left(&row, 8);
    viewer_words name = of->collider.id ? urto_viewer_collider_name(of->subject, of->collider)
                                        : urto_viewer_body_name(of->body);
    urto_viewer_ui_show(of->ui, row, "Inspected");
    urto_viewer_ui_note(of->ui, name.text);
    urto_viewer_text_draw(urto_viewer_ui_canvas(of->ui), row,
                          (viewer_text_style){VIEWER_FONT_TITLE, VIEWER_TEXT, VIEWER_ALIGN_LEFT},
                          name.text);
}

static void show_siblings(viewer_inspection *of) {
    urto_collider colliders[VIEWER_MOST_LISTED];
    int count = urto_body_colliders(of->world, of->body, colliders, VIEWER_MOST_LISTED);
    if (count < (of->collider.id ? 2 : 1))
        return;
    urto_viewer_heading(of->ui, "The body's colliders");
    for (int i = 0; i < SDL_min(count, VIEWER_MOST_LISTED); i++)
        urto_viewer_inspect_link(
            of, colliders[i], urto_collider_is_trigger(of->world, colliders[i]) ? "trigger" : NULL);
    urto_viewer_inspect_unlisted(of, count - VIEWER_MOST_LISTED);
}

static void show_sections(viewer_inspection *of) {
    show_title(of);
    if (of->body.id) {
        urto_viewer_inspect_body(of);
        urto_viewer_inspect_mover(of);
    }
    if (of->collider.id) {
        urto_viewer_inspect_tile(of);
        urto_viewer_inspect_collider(of);
        urto_viewer_inspect_effectors(of);
        urto_viewer_inspect_touching(of);
    }
    if (of->body.id) {
        urto_viewer_inspect_joints(of);
        show_siblings(of);
    }
}

static void follow_link(const viewer_inspection *of, viewer_picks *picks) {
    urto_collider collider = of->next_collider;
    if (of->next_body.id)
        urto_body_colliders(of->world, of->next_body, &collider, 1);
    if (collider.id)
        *picks = (viewer_picks){.a = collider, .body = urto_collider_body(of->world, collider)};
    else if (of->next_body.id)
        *picks = (viewer_picks){.body = of->next_body};
}

bool urto_viewer_inspector_panel(viewer_ui *ui, viewer_rect area, const viewer_subject *subject) {
    const viewer_picks *picks = subject->picks;
    viewer_inspection of = {.ui = ui, .world = subject->world, .subject = subject};
    if (urto_collider_is_valid(of.world, picks->a)) {
        of.collider = picks->a;
        of.body = urto_collider_body(of.world, picks->a);
    } else if (urto_body_is_valid(of.world, picks->body)) {
        of.body = picks->body;
    }
    urto_viewer_column_begin(ui, "Inspector", area);
    if (of.collider.id || of.body.id)
        show_sections(&of);
    else
        urto_viewer_paragraph(ui, VIEWER_TEXT_DIM,
                              picks->a.id || picks->body.id
                                  ? "What was picked does not exist at this moment."
                                  : "Click a body or a collider to inspect it.");
    urto_viewer_column_end(ui);
    follow_link(&of, subject->picks);
    if (of.set_on_body)
        return of.set_on_body(subject->world, of.body, of.value) == URTO_OK;
    return of.set_on_collider &&
           of.set_on_collider(subject->world, of.collider, of.value) == URTO_OK;
}
