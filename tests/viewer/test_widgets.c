/* The widgets on a form of their own, driven by SDL events at twice the usual density. */
#include "tests/viewer/pixels.h"
#include "viewer/widgets/widgets.h"

#define SCALE 2.0f

static struct {
    sheet page;
    viewer_ui *ui;
    int clicks, covers_clicks, tab, size, season;
    bool checked, disabled, covered;
    float speed, count;
} form;

static void draw_controls(viewer_ui *ui) {
    static const char *const sizes[] = {"S", "M", "L"}, *const tabs[] = {"One", "Two"};
    static const char *const seasons[] = {"Springtime", "Summertime", "Wintertime"};
    urto_viewer_ui_enable(ui, !form.disabled);
    form.clicks += urto_viewer_button(ui, urto_viewer_row(ui, 20), "Go");
    urto_viewer_tooltip(ui, "Sets it off");
    urto_viewer_ui_enable(ui, true);
    urto_viewer_checkbox(ui, urto_viewer_row(ui, 20), "Check", &form.checked);
    urto_viewer_slider(ui, urto_viewer_row(ui, 20), "Speed", (viewer_range){-1, 3, 0.25f},
                       &form.speed);
    urto_viewer_stepper(ui, urto_viewer_row(ui, 20), "Count", (viewer_range){0, 2, 1}, &form.count);
    urto_viewer_choice(ui, urto_viewer_row(ui, 20), "Size", sizes, 3, &form.size);
    urto_viewer_choice(ui, urto_viewer_row(ui, 20), "Season", seasons, 3, &form.season);
    urto_viewer_tabs(ui, urto_viewer_row(ui, 20), tabs, 2, &form.tab);
    urto_viewer_row(ui, 200);
    form.clicks += 100 * urto_viewer_button(ui, urto_viewer_row(ui, 20), "Last");
}

static void frame_after(double elapsed) {
    viewer_ui *ui = form.ui;
    urto_viewer_canvas_begin(form.page.canvas, SCALE, (urto_color){0, 0, 0, 255});
    urto_viewer_ui_begin(ui, elapsed);
    urto_viewer_panel_begin(ui, "Form", (viewer_rect){0, 0, 220, 160}, VIEWER_PANEL_DOCKED);
    urto_viewer_column_begin(ui, "Rows", urto_viewer_ui_visible(ui));
    draw_controls(ui);
    urto_viewer_column_end(ui);
    urto_viewer_panel_end(ui);
    if (form.covered) {
        urto_viewer_panel_begin(ui, "Cover", (viewer_rect){0, 0, 220, 40}, VIEWER_PANEL_FLOATING);
        form.covers_clicks += urto_viewer_button(ui, urto_viewer_ui_visible(ui), "Go");
        urto_viewer_panel_end(ui);
    }
    urto_viewer_ui_end(ui);
    assert_true(urto_viewer_canvas_end(form.page.canvas));
}

static void frame(void) { frame_after(1.0 / 60); }

static int open_form(void **state) {
    (void)state;
    sheet page = form.page;
    SDL_zero(form);
    form.page = page;
    form.ui = urto_viewer_ui_create(page.canvas);
    frame();
    frame();
    return 0;
}

static int close_form(void **state) {
    (void)state;
    urto_viewer_ui_destroy(form.ui);
    return 0;
}

static urto_vec2 middle_of(const char *label) {
    viewer_rect rect;
    assert_true(urto_viewer_ui_find(form.ui, label, &rect));
    return urto_viewer_rect_center(rect);
}

static bool mouse(Uint32 type, urto_vec2 at) {
    Sint32 x = (Sint32)(at.x * SCALE), y = (Sint32)(at.y * SCALE);
    SDL_Event event = {.motion = {.type = type, .x = x, .y = y}};
    if (type != SDL_MOUSEMOTION)
        event.button =
            (SDL_MouseButtonEvent){.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y};
    return urto_viewer_ui_handle(form.ui, &event, 1 / SCALE);
}

static void drag_within_a_frame(urto_vec2 from, urto_vec2 to) {
    mouse(SDL_MOUSEBUTTONDOWN, from);
    mouse(SDL_MOUSEBUTTONUP, to);
    frame();
}

static void click(const char *label) { drag_within_a_frame(middle_of(label), middle_of(label)); }

static bool roll_wheel(int notches) {
    SDL_Event event = {.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}};
    bool used = urto_viewer_ui_handle(form.ui, &event, 1 / SCALE);
    frame();
    return used;
}

static const urto_vec2 outside = {232, 80};

TEST(no_click_is_lost_however_many_fall_in_one_frame) {
    urto_vec2 go = middle_of("Go"), check = middle_of("Check");
    for (int i = 0; i < 3; i++) {
        mouse(SDL_MOUSEBUTTONDOWN, i == 1 ? check : go);
        mouse(SDL_MOUSEBUTTONUP, i == 1 ? check : go);
    }
    mouse(SDL_MOUSEMOTION, outside);
    while (urto_viewer_ui_has_queued_input(form.ui))
        frame();
    assert_int_equal(form.clicks, 2);
    assert_true(form.checked);
}

TEST(a_click_must_begin_and_end_on_an_enabled_button) {
    drag_within_a_frame(middle_of("Go"), middle_of("Check"));
    drag_within_a_frame(outside, middle_of("Go"));
    form.disabled = true;
    click("Go");
    assert_int_equal(form.clicks, 0);
    assert_false(form.checked);
}

TEST(a_drag_belongs_to_where_it_began) {
    assert_false(mouse(SDL_MOUSEBUTTONDOWN, outside));
    assert_false(mouse(SDL_MOUSEMOTION, middle_of("Go")));
    assert_false(mouse(SDL_MOUSEBUTTONUP, middle_of("Go")));
    assert_true(mouse(SDL_MOUSEBUTTONDOWN, middle_of("Go")));
    assert_true(mouse(SDL_MOUSEMOTION, outside));
    assert_true(mouse(SDL_MOUSEBUTTONUP, outside));
    assert_false(roll_wheel(-1));
}

TEST(the_panel_on_top_takes_the_click) {
    form.covered = true;
    frame();
    click("Form/Go");
    assert_int_equal(form.clicks, 0);
    assert_int_equal(form.covers_clicks, 1);
}

TEST(a_button_lights_up_under_the_pointer_and_a_checkbox_fills) {
    urto_vec2 face = urto_vec2_scale((urto_vec2){30, middle_of("Go").y}, SCALE);
    urto_vec2 box = urto_vec2_scale((urto_vec2){15, middle_of("Check").y - 4}, SCALE);
    assert_true(same_color(pixel_at(form.page.renderer, face), VIEWER_CONTROL));
    assert_true(same_color(pixel_at(form.page.renderer, box), VIEWER_WELL));
    click("Check");
    mouse(SDL_MOUSEMOTION, middle_of("Go"));
    frame();
    assert_true(same_color(pixel_at(form.page.renderer, face), VIEWER_CONTROL_HOVERED));
    assert_true(same_color(pixel_at(form.page.renderer, box), VIEWER_ACCENT_DIM));
}

TEST(a_slider_follows_the_pointer_in_steps_within_its_range) {
    urto_vec2 middle = middle_of("Speed");
    mouse(SDL_MOUSEBUTTONDOWN, (urto_vec2){middle.x + 1, middle.y});
    frame();
    assert_exactly(form.speed, 1);
    assert_string_equal(urto_viewer_ui_value(form.ui, "Speed"), "1.00");
    mouse(SDL_MOUSEBUTTONUP, outside);
    mouse(SDL_MOUSEMOTION, middle);
    frame();
    frame();
    assert_exactly(form.speed, 3);
}

TEST(steppers_choices_and_tabs_choose) {
    for (int i = 0; i < 3; i++)
        click("Count +");
    assert_exactly(form.count, 2);
    click("Count -");
    click("L");
    click("Season -");
    click("Two");
    assert_string_equal(urto_viewer_ui_value(form.ui, "Count"), "1");
    assert_int_equal(form.size, 2);
    assert_string_equal(urto_viewer_ui_value(form.ui, "Season"), "Wintertime");
    assert_int_equal(form.tab, 1);
}

TEST(a_column_scrolls_by_the_wheel_and_its_bar_as_far_as_its_ends) {
    assert_false(urto_viewer_ui_find(form.ui, "Last", NULL));
    mouse(SDL_MOUSEMOTION, middle_of("Go"));
    assert_true(roll_wheel(-100));
    assert_false(urto_viewer_ui_find(form.ui, "Go", NULL));
    assert_exactly(middle_of("Last").y, 160 - 8 - 10);
    click("Last");
    assert_int_equal(form.clicks, 100);
    urto_vec2 bar = middle_of("Rows scroll bar");
    drag_within_a_frame((urto_vec2){bar.x, 140}, (urto_vec2){bar.x, -50});
    assert_exactly(middle_of("Go").y, 8 + 10);
}

TEST(a_tooltip_waits_and_a_toast_goes) {
    mouse(SDL_MOUSEMOTION, middle_of("Go"));
    urto_viewer_toast(form.ui, "Saved %d", 3);
    frame();
    frame();
    assert_null(urto_viewer_ui_value(form.ui, "Tooltip"));
    frame_after(1);
    assert_string_equal(urto_viewer_ui_value(form.ui, "Tooltip"), "Sets it off");
    assert_string_equal(urto_viewer_ui_value(form.ui, "Toast"), "Saved 3");
    mouse(SDL_MOUSEMOTION, outside);
    frame_after(5);
    assert_null(urto_viewer_ui_value(form.ui, "Tooltip"));
    assert_null(urto_viewer_ui_value(form.ui, "Toast"));
}

TEST(every_icon_is_drawn_within_its_square) {
    sheet page = sheet_create(32, 32);
    for (int icon = 0; icon < VIEWER_ICON_COUNT; icon++) {
        urto_viewer_canvas_begin(page.canvas, 1, (urto_color){0, 0, 0, 255});
        urto_viewer_icon_draw(page.canvas, (viewer_icon)icon, (urto_vec2){16, 16}, VIEWER_TEXT);
        ink drawn = finish_sheet(&page);
        assert_true(drawn.area > 8);
        assert_true(drawn.left >= 8 && drawn.top >= 8 && drawn.right < 24 && drawn.bottom < 24);
    }
    sheet_destroy(&page);
}

#define ON_THE_FORM(name) cmocka_unit_test_setup_teardown(name, open_form, close_form)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_FORM(no_click_is_lost_however_many_fall_in_one_frame),
        ON_THE_FORM(a_click_must_begin_and_end_on_an_enabled_button),
        ON_THE_FORM(a_drag_belongs_to_where_it_began),
        ON_THE_FORM(the_panel_on_top_takes_the_click),
        ON_THE_FORM(a_button_lights_up_under_the_pointer_and_a_checkbox_fills),
        ON_THE_FORM(a_slider_follows_the_pointer_in_steps_within_its_range),
        ON_THE_FORM(steppers_choices_and_tabs_choose),
        ON_THE_FORM(a_column_scrolls_by_the_wheel_and_its_bar_as_far_as_its_ends),
        ON_THE_FORM(a_tooltip_waits_and_a_toast_goes),
        ON_THE_FORM(every_icon_is_drawn_within_its_square),
    };
    form.page = sheet_create(480, 320);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    sheet_destroy(&form.page);
    SDL_Quit();
    return failed;
}
