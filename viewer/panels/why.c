#include "urto/debug.h"
#include "urto/query.h"
#include "viewer/panels/panels.h"
#include "viewer/panels/wording.h"
#include "viewer/widgets/widgets.h"

static void describe_pick(viewer_ui *ui, viewer_rect row, const viewer_subject *subject,
                          urto_collider collider) {
    const urto_world *world = subject->world;
    viewer_words name = urto_viewer_collider_name(subject, collider);
    urto_viewer_ui_note(ui, name.text);
    urto_viewer_text_draw(urto_viewer_ui_canvas(ui), urto_viewer_cut_top(&row, 18),
                          (viewer_text_style){.font = VIEWER_FONT_BOLD, .color = VIEWER_TEXT},
                          name.text);
    urto_viewer_label(ui, row, (viewer_text_style){.color = VIEWER_TEXT_DIM},
                      "%s%s  " VIEWER_DOT "  layer %s",
                      urto_viewer_body_type_name(world, urto_collider_body(world, collider)),
                      urto_collider_is_trigger(world, collider) ? " trigger" : "",
                      urto_viewer_layer_name(world, urto_collider_layer(world, collider)).text);
}

/* Returns whether there is one. */
static bool show_pick(viewer_ui *ui, const viewer_subject *subject, urto_collider collider,
                      const char *letter, urto_color color, const char *prompt) {
    viewer_canvas *canvas = urto_viewer_ui_canvas(ui);
    bool exists = urto_collider_is_valid(subject->world, collider);
    viewer_rect row = urto_viewer_rect_inset(urto_viewer_row(ui, 42), 0, 3);
    viewer_rect badge =
        urto_viewer_rect_around(urto_viewer_rect_center(urto_viewer_cut_left(&row, 24)), 24, 24);
    urto_viewer_canvas_rounded(canvas, badge, 6, viewer_faded(color, exists ? 0.22f : 0),
                               viewer_faded(color, exists ? 1 : 0.4f));
    urto_viewer_text_draw(
        canvas, badge, (viewer_text_style){VIEWER_FONT_BOLD, color, VIEWER_ALIGN_CENTER}, letter);
    urto_viewer_cut_left(&row, 10);
    urto_viewer_ui_show(ui, row, letter);
    if (exists)
        describe_pick(ui, row, subject, collider);
    else
        urto_viewer_label(ui, row, (viewer_text_style){.color = VIEWER_TEXT_DIM}, "%s",
                          collider.id ? "It does not exist at this moment" : prompt);
    return exists;
}

static void show_answer(viewer_ui *ui, const urto_explanation *answer) {
    viewer_canvas *canvas = urto_viewer_ui_canvas(ui);
    const float padding = 10;
    urto_color color = answer->reason == URTO_REASON_COLLIDING ? VIEWER_GOOD : VIEWER_WARNING;
    urto_viewer_row(ui, VIEWER_GAP);
    float height =
        urto_viewer_text_height(canvas, VIEWER_FONT_BODY,
                                urto_viewer_column_rest(ui).width - 2 * padding, answer->sentence);
    viewer_rect card = urto_viewer_row(ui, height + 2 * padding);
    urto_viewer_canvas_rounded(canvas, card, 6, viewer_faded(color, 0.1f),
                               viewer_faded(color, 0.55f));
    urto_viewer_text_wrap(canvas, urto_viewer_rect_inset(card, padding, padding),
                          (viewer_text_style){.color = VIEWER_TEXT}, answer->sentence);
    urto_viewer_ui_show(ui, card, "Answer");
    urto_viewer_ui_note(ui, answer->sentence);
    urto_viewer_row(ui, VIEWER_GAP);
}

static void show_gap(viewer_ui *ui, const urto_world *world, const viewer_picks *picks) {
    urto_collider_gap gap;
    if (picks->a.id != picks->b.id && urto_colliders_distance(world, picks->a, picks->b, &gap))
        urto_viewer_value(ui, gap.distance < 0 ? "Overlap" : "Distance", "%s",
                          urto_viewer_reading(SDL_fabsf(gap.distance)).text);
}

void urto_viewer_why_panel(viewer_ui *ui, viewer_rect area, const viewer_subject *subject) {
    const urto_world *world = subject->world;
    const viewer_picks *picks = subject->picks;
    urto_viewer_column_begin(ui, "Why", area);
    urto_viewer_heading(ui, "Why do these two not collide?");
    bool has_a = show_pick(ui, subject, picks->a, "A", VIEWER_PICK_A, "Click a collider");
    bool has_b = show_pick(ui, subject, picks->b, "B", VIEWER_PICK_B, "Shift-click another");
    if (has_a && has_b) {
        urto_explanation answer = urto_colliders_explain(world, picks->a, picks->b);
        show_answer(ui, &answer);
        show_gap(ui, world, picks);
    }
    urto_viewer_column_end(ui);
}
