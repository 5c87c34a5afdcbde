/* The text builder, against the C library's reading of numbers. */
#include "engine/base/text.h"
#include "tests/support/check.h"
#include "tests/support/ledger.h"
#include "tests/support/random.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static char spelt[256];

static const char *finish(text_builder *text) {
    assert_between(urto_text_copy_out(text, spelt, sizeof spelt), 1, sizeof spelt - 1);
    urto_text_release(text);
    return spelt;
}

TEST(each_conversion_is_spelt_plainly) {
    text_builder text = {0};
    urto_text_print(&text, "%s%c %d %d %d #%02x%02x 5%%", "a", 'b', 0, 1200, INT32_MIN, 10u, 255u);
    assert_string_equal(finish(&text), "ab 0 1200 -2147483648 #0aff 5%");
    urto_text_print(&text, "%g %g %g %g %g %g %g", 0.1, -0.0, 1e10, -1.5e-7, 1.0 / 3, -1e300,
                    (double)NAN);
    assert_string_equal(finish(&text), "0.1 0 10000000000 -0.00000015 0.33333334 -inf nan");
    urto_text_print(&text, "%.2f %.2f %.2f %.0f %.3f %.9f", 1.5, -0.004, 9.996, 70.2, -0.0126,
                    2e20);
    assert_string_equal(finish(&text), "1.5 0 10 70 -0.013 200000000000000000000");
}

static void assert_reads_back(float value) {
    text_builder text = {0};
    urto_text_print(&text, "%g", (double)value);
    assert_exactly(strtof(finish(&text), NULL), value);
}

TEST(a_float_reads_back_as_itself) {
    assert_reads_back(FLT_MAX);
    for (int exponent = -149; exponent < 128; exponent++) {
        assert_reads_back(ldexpf(1, exponent));
        assert_reads_back(nextafterf(ldexpf(1, exponent), 0));
    }
    generator source = {1};
    for (int i = 0; i < 50000; i++) {
        float fraction = random_between(&source, -2, 2);
        assert_reads_back(ldexpf(fraction, random_index(&source, 270) - 144));
    }
}

TEST(after_a_failed_allocation_nothing_more_is_added) {
    ledger accounts;
    text_builder text = {.allocator = open_ledger(&accounts)};
    accounts.failing_request = 2;
    for (int i = 0; i < 100; i++)
        urto_text_print(&text, "%d", i);
    assert_true(text.has_failed);
    assert_int_equal(accounts.requests, 2);
    urto_text_release(&text);
    assert_true(ledger_is_settled(&accounts));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_conversion_is_spelt_plainly),
        cmocka_unit_test(a_float_reads_back_as_itself),
        cmocka_unit_test(after_a_failed_allocation_nothing_more_is_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
