/* Naming layers, and reading the matrix. */
#include "tests/support/fixture.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

TEST(layer_zero_is_default_and_the_rest_start_unnamed) {
    urto_world *world = make_world();
    assert_int_equal(urto_layer_count(world), 1);
    assert_string_equal(urto_layer_name(world, 0), "Default");
    assert_int_equal(urto_layer_find(world, "Default"), 0);
    assert_string_equal(urto_layer_name(world, 1), "");
    assert_string_equal(urto_layer_name(world, 63), "");
}

TEST(names_are_copied_and_given_in_order_and_a_repeated_one_keeps_its_layer) {
    urto_world *world = make_world();
    char name[] = "Player";
    assert_int_equal(urto_layer_add(world, name), 1);
    name[0] = 'p';
    assert_int_equal(urto_layer_find(world, name), -1);
    assert_int_equal(urto_layer_add(world, name), 2);
    assert_int_equal(urto_layer_add(world, "Player"), 1);
    assert_int_equal(urto_layer_add(world, "Default"), 0);
    assert_int_equal(urto_layer_find(world, "Play"), -1);
    assert_int_equal(urto_layer_count(world), 3);
    assert_string_equal(urto_layer_name(world, 1), "Player");
}

TEST(there_are_64_layers_and_their_names_stay_where_they_are) {
    urto_world *world = make_world();
    const char *first = urto_layer_name(world, 0);
    for (int layer = 1; layer < URTO_MAX_LAYERS; layer++) {
        char name[32];
        snprintf(name, sizeof name, "layer %d", layer);
        assert_int_equal(urto_layer_add(world, name), layer);
    }
    assert_fails(urto_layer_add(world, "one more") == -1, URTO_ERROR_LIMIT, "name");
    assert_int_equal(urto_layer_add(world, "layer 63"), 63);
    assert_int_equal(urto_layer_count(world), 64);
    assert_string_equal(first, "Default");
}

TEST(a_name_must_be_there_and_have_from_1_to_63_bytes) {
    urto_world *world = make_world();
    char name[URTO_MAX_LAYER_NAME + 2] = {0};
    assert_fails(urto_layer_add(world, NULL) == -1, URTO_ERROR_ARGUMENT, "name");
    assert_fails(urto_layer_find(world, NULL) == -1, URTO_ERROR_ARGUMENT, "name");
    assert_fails(urto_layer_add(world, name) == -1, URTO_ERROR_ARGUMENT, "name");
    assert_int_equal(urto_layer_find(world, name), -1);
    memset(name, 'a', URTO_MAX_LAYER_NAME);
    assert_int_equal(urto_layer_add(world, name), 1);
    assert_string_equal(urto_layer_name(world, 1), name);
    name[URTO_MAX_LAYER_NAME] = 'a';
    assert_fails(urto_layer_add(world, name) == -1, URTO_ERROR_LIMIT, "name");
    assert_int_equal(urto_layer_find(world, name), -1);
}

TEST(the_matrix_starts_all_on_and_is_symmetric) {
    urto_world *world = make_world();
    for (int collide = 0; collide < 2; collide++) {
        urto_layers_set_collide(world, collide ? 63 : 31, collide ? 31 : 63, collide);
        for (int a = 0; a < URTO_MAX_LAYERS; a++) {
            for (int b = 0; b < URTO_MAX_LAYERS; b++) {
                bool changed = (a == 31 && b == 63) || (a == 63 && b == 31);
                assert_int_equal(urto_layers_collide(world, a, b), collide || !changed);
            }
        }
    }
}

TEST(a_layer_out_of_range_is_refused) {
    urto_world *world = make_world();
    const int layers[] = {-1, URTO_MAX_LAYERS, INT_MIN, INT_MAX};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        assert_fails(urto_layer_name(world, layers[i]) == NULL, URTO_ERROR_ARGUMENT, "layer");
        assert_refused(urto_layers_set_collide(world, layers[i], 0, false), URTO_ERROR_ARGUMENT,
                       "a ");
        assert_refused(urto_layers_set_collide(world, 0, layers[i], false), URTO_ERROR_ARGUMENT,
                       "b ");
        assert_fails(!urto_layers_collide(world, layers[i], 0), URTO_ERROR_ARGUMENT, "a ");
        assert_fails(!urto_layers_collide(world, 0, layers[i]), URTO_ERROR_ARGUMENT, "b ");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(layer_zero_is_default_and_the_rest_start_unnamed),
        RULE(names_are_copied_and_given_in_order_and_a_repeated_one_keeps_its_layer),
        RULE(there_are_64_layers_and_their_names_stay_where_they_are),
        RULE(a_name_must_be_there_and_have_from_1_to_63_bytes),
        RULE(the_matrix_starts_all_on_and_is_symmetric),
        RULE(a_layer_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
