#include "colliders/broad/search.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

#include <string.h>

enum {
    ITEMS = 700
};

static const urto_allocator heap = {0};

typedef struct model {
    tree boxes;
    bounds expected[ITEMS];
    int visits[ITEMS];
} model;

static void begin(model *m) {
    m->boxes = EMPTY_TREE;
    assert_true(urto_tree_reserve(&heap, &m->boxes, ITEMS, ITEMS));
    for (int i = 0; i < ITEMS; i++)
        m->expected[i] = NO_BOUNDS;
}

static bounds random_box(generator *source) {
    vec2 center = random_vector(source, random_one_in(source, 200) ? 1e8f : 30);
    float size = random_one_in(source, 50) ? 20 : 1;
    return bounds_around(center, (vec2){random_between(source, 0, size), size});
}

static void count_visit(void *context, int item) { ((model *)context)->visits[item]++; }

static void assert_query_agrees(model *m, bounds box) {
    for (urto_simd cap = URTO_SIMD_SCALAR; cap <= URTO_SIMD_AVX512; cap++) {
        memset(m->visits, 0, sizeof m->visits);
        urto_search_kernels(urto_simd_pick(cap))->query(&m->boxes, box, count_visit, m);
        for (int i = 0; i < ITEMS; i++)
            assert_int_equal(m->visits[i], bounds_overlap(box, m->expected[i]));
    }
}

static void queries_agree_with_a_scan_through_any_edits(void **state) {
    (void)state;
    generator source = {1};
    model m;
    begin(&m);
    for (int edit = 0; edit < 30000; edit++) {
        int item = random_index(&source, ITEMS);
        bool is_draining = edit / 5000 % 2;
        bounds box = random_box(&source);
        if (!tree_has(&m.boxes, item) && !is_draining) {
            urto_tree_insert(&m.boxes, item, m.expected[item] = box);
        } else if (tree_has(&m.boxes, item) && random_one_in(&source, is_draining ? 1 : 4)) {
            urto_tree_remove(&m.boxes, item);
            m.expected[item] = NO_BOUNDS;
        } else if (tree_has(&m.boxes, item)) {
            m.expected[item] =
                random_one_in(&source, 2) ? box : bounds_grown(m.expected[item], 0.1f);
            urto_tree_move(&m.boxes, item, m.expected[item]);
        }
        if (random_one_in(&source, 3000))
            urto_tree_pack(&m.boxes);
        if (edit % 100 == 0)
            assert_query_agrees(&m, bounds_grown(box, 5));
    }
    urto_tree_release(&heap, &m.boxes);
}

static void packing_keeps_neighbours_together_despite_an_outlier(void **state) {
    (void)state;
    enum {
        SIDE = 16
    };
    model m;
    begin(&m);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int cell = i * 37 % (SIDE * SIDE), row = cell / SIDE;
        urto_tree_insert(
            &m.boxes, i,
            bounds_around((vec2){(float)(cell % SIDE), (float)row}, (vec2){0.5f, 0.5f}));
    }
    urto_tree_insert(&m.boxes, SIDE * SIDE, bounds_around((vec2){1e7f, 1e7f}, (vec2){0, 0}));
    urto_tree_pack(&m.boxes);
    /* Sixteen leaves, each a square of four by four. */
    assert_near(m.boxes.packed_girth, 16 * 8, 0);
    urto_tree_release(&heap, &m.boxes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_agree_with_a_scan_through_any_edits),
        cmocka_unit_test(packing_keeps_neighbours_together_despite_an_outlier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
