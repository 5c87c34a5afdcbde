/* The font and its layout, measured in pixels. */
#include "tests/viewer/pixels.h"
#include "viewer/paint/font/glyphs.h"
#include "viewer/paint/text.h"

#include <string.h>

static const urto_color black = {0, 0, 0, 255};
static const viewer_text_style plain = {.color = {255, 255, 255, 255}};
static const viewer_rect line = {4, 2, 100, 24};
static const float scales[] = {1, 1.25f, 1.5f, 2};
static sheet page;

static ink write_in(viewer_rect box, viewer_text_style style, float scale, const char *text) {
    urto_viewer_canvas_begin(page.canvas, scale, black);
    urto_viewer_text_draw(page.canvas, box, style, text);
    return finish_sheet(&page);
}

static float width_of(const char *text) {
    return urto_viewer_text_width(page.canvas, VIEWER_FONT_BODY, text);
}

TEST(every_glyph_has_a_look_of_its_own) {
    static const char *const signs[] = {VIEWER_DEGREE,      VIEWER_SQUARED,    VIEWER_MICRO,
                                        VIEWER_DOT,         VIEWER_TIMES,      VIEWER_DASH,
                                        VIEWER_ELLIPSIS,    VIEWER_ARROW_LEFT, VIEWER_ARROW_UP,
                                        VIEWER_ARROW_RIGHT, VIEWER_ARROW_DOWN, "\xC3\xA9"};
    uint64_t seen[VIEWER_GLYPH_COUNT];
    assert_int_equal(95 + COUNT_OF(signs), VIEWER_GLYPH_COUNT);
    for (int i = 0; i < VIEWER_GLYPH_COUNT; i++) {
        char ascii[] = {(char)(' ' + i % 95), '\0'};
        assert_int_equal(urto_viewer_glyph_index(urto_viewer_glyph_design_at(i)->code), i);
        seen[i] = write_in(line, plain, 1, i < 95 ? ascii : signs[i - 95]).digest;
        for (int k = 0; k < i; k++)
            assert_int_not_equal(seen[k], seen[i]);
    }
}

TEST(stems_and_bars_lie_on_whole_pixels) {
    for (int scale = 1; scale <= 2; scale++) {
        ink letters = write_in((viewer_rect){4.3f, 2.6f, 100, 24}, plain, (float)scale, "HILTH");
        assert_true(letters.full > 60 * scale * scale);
        assert_int_equal(letters.partial, 0);
    }
}

TEST(letters_share_a_baseline_and_an_x_height_at_every_scale) {
    for (int i = 0; i < COUNT_OF(scales); i++) {
        ink flat = write_in(line, plain, scales[i], "z");
        assert_near(flat.bottom - flat.top + 1, 7 * scales[i], 0.5);
        for (const char *letter = "acemnorsuvwx"; *letter; letter++) {
            ink other = write_in(line, plain, scales[i], (char[]){*letter, '\0'});
            assert_int_equal(other.top, flat.top);
            assert_int_equal(other.bottom, flat.bottom);
        }
    }
}

TEST(digits_are_of_one_width_and_text_is_as_wide_as_it_measures) {
    for (int i = 0; i < COUNT_OF(scales); i++) {
        ink word = write_in(line, plain, scales[i], "Hinge held");
        assert_near(word.right - word.left + 1, width_of("Hinge held") * scales[i], 1.01);
        for (const char *digit = "123456789"; *digit; digit++)
            assert_exactly(width_of((char[]){*digit, '.', *digit, *digit, '\0'}), width_of("0.00"));
    }
}

TEST(text_is_aligned_in_its_box) {
    viewer_text_style style = plain;
    ink left = write_in(line, style, 1, "HIH");
    assert_int_equal(left.left, 4);
    assert_near((left.top + left.bottom + 1) / 2.0, 14, 0.5);
    style.align = VIEWER_ALIGN_RIGHT;
    assert_int_equal(write_in(line, style, 1, "HIH").right, 103);
    style.align = VIEWER_ALIGN_CENTER;
    ink middle = write_in(line, style, 1, "HIH");
    assert_near((middle.left + middle.right + 1) / 2.0, 54, 0.5);
}

TEST(a_line_that_is_too_long_ends_in_an_ellipsis) {
    const char *text = "Much too long for the room that it has";
    ink cut = write_in(line, plain, 1, text);
    assert_between(cut.right, 92, 104);
    ink end = ink_within(&page, (SDL_Rect){cut.right - 6, 0, 7, 28});
    assert_between(end.bottom - end.top, 0, 2);
    urto_viewer_canvas_begin(page.canvas, 1, black);
    assert_false(urto_viewer_text_draw(page.canvas, line, plain, text));
    assert_true(urto_viewer_text_draw(page.canvas, (viewer_rect){0, 0, width_of("Fits"), 20}, plain,
                                      "Fits"));
    finish_sheet(&page);
}

TEST(other_and_broken_utf8_is_one_box_a_character) {
    uint64_t boxed = write_in(line, plain, 1, "a\xC3\xA9z").digest;
    const char *const others[] = {
        "a\xE6\x97\xA5z", "a\xF0\x9F\x99\x82z", "a\xE2\x86z", "a\xB0z", "a\xFFz", "a\x01z"};
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(write_in(line, plain, 1, others[i]).digest, boxed);
}

TEST(wrapping_breaks_between_words_at_newlines_and_within_long_words) {
    viewer_canvas *canvas = page.canvas;
    float height = urto_viewer_text_line_height(VIEWER_FONT_BODY);
    urto_viewer_canvas_begin(canvas, 1, black);
    viewer_rect box = {0, 0, width_of("one two th"), 0};
    assert_exactly(urto_viewer_text_wrap(canvas, box, plain, "one two three"), 2 * height);
    finish_sheet(&page);
    assert_near(ink_within(&page, (SDL_Rect){0, 0, 200, 18}).right + 1, width_of("one two"), 1);
    assert_near(ink_within(&page, (SDL_Rect){0, 18, 200, 18}).right + 1, width_of("three"), 1);
    assert_exactly(urto_viewer_text_height(canvas, VIEWER_FONT_BODY, 500, "a\n\nb\n"), 3 * height);
    assert_exactly(urto_viewer_text_height(canvas, VIEWER_FONT_BODY, 0, "word"), 4 * height);
}

TEST(upright_text_reads_from_the_bottom) {
    ink level = write_in(line, plain, 1, "L    .");
    urto_viewer_canvas_begin(page.canvas, 1, black);
    urto_viewer_text_draw_upright(page.canvas, (viewer_rect){0, 0, 24, 56}, plain, "L    .");
    ink upright = finish_sheet(&page);
    assert_near(upright.area, level.area, 0.01);
    assert_int_equal(upright.bottom - upright.top, level.right - level.left);
    assert_int_equal(ink_within(&page, (SDL_Rect){0, 55, 24, 1}).full, 9);
    assert_int_equal(ink_within(&page, (SDL_Rect){0, 52, 24, 1}).left, 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_glyph_has_a_look_of_its_own),
        cmocka_unit_test(stems_and_bars_lie_on_whole_pixels),
        cmocka_unit_test(letters_share_a_baseline_and_an_x_height_at_every_scale),
        cmocka_unit_test(digits_are_of_one_width_and_text_is_as_wide_as_it_measures),
        cmocka_unit_test(text_is_aligned_in_its_box),
        cmocka_unit_test(a_line_that_is_too_long_ends_in_an_ellipsis),
        cmocka_unit_test(other_and_broken_utf8_is_one_box_a_character),
        cmocka_unit_test(wrapping_breaks_between_words_at_newlines_and_within_long_words),
        cmocka_unit_test(upright_text_reads_from_the_bottom),
    };
    page = sheet_create(216, 56);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    sheet_destroy(&page);
    SDL_Quit();
    return failed;
}
