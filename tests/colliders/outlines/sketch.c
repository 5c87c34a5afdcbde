#include "tests/colliders/outlines/sketch.h"

#include "tests/support/fixture.h"

#include <stdlib.h>

static void ignore_report(urto_status status, const char *message, void *context) {
    (void)status, (void)message, (void)context;
}

const urto_context reporting = {.on_error = collect_report};
const urto_context quiet = {.on_error = ignore_report};

static sketch *newest;

void forget_sketches(void) {
    while (newest) {
        sketch *old = newest;
        newest = old->older;
        urto_region_destroy(old->owned);
        free(old->points);
        free(old->sizes);
        free(old);
    }
}

int end_outline_test(void **state) {
    forget_sketches();
    return end_test(state);
}

sketch *new_sketch(int most_points) {
    sketch *drawn = malloc(sizeof *drawn);
    urto_vec2 *points = malloc((size_t)most_points * sizeof *points);
    int *sizes = malloc((size_t)most_points * sizeof *sizes);
    if (!drawn || !points || !sizes)
        abort();
    *drawn = (sketch){{points, sizes, 0}, {&drawn->outline, 1}, points, sizes, 0, NULL, newest};
    return newest = drawn;
}

const urto_region *kept(urto_region *region) {
    assert_non_null(region);
    return new_sketch(1)->owned = region;
}

void begin_ring(sketch *drawn) { drawn->sizes[drawn->outline.ring_count++] = 0; }

void add_point(sketch *drawn, float x, float y) {
    if (drawn->outline.ring_count == 0)
        begin_ring(drawn);
    drawn->points[drawn->count++] = vec2(x, y);
    drawn->sizes[drawn->outline.ring_count - 1]++;
}

void add_rectangle(sketch *drawn, float left, float bottom, float right, float top) {
    begin_ring(drawn);
    add_point(drawn, left, bottom);
    add_point(drawn, right, bottom);
    add_point(drawn, right, top);
    add_point(drawn, left, top);
}

sketch *written(const char *text) {
    sketch *drawn = new_sketch(64);
    for (char *end = NULL; !end || *end; text = end + 1) {
        float x = strtof(text, &end), y = strtof(end, &end);
        add_point(drawn, x, y);
        if (*end == ';')
            begin_ring(drawn);
    }
    return drawn;
}

sketch *free_scribble(generator *source, int rings, int most_points) {
    sketch *drawn = new_sketch(rings * most_points);
    for (int ring = 0; ring < rings; ring++) {
        begin_ring(drawn);
        for (int left = 3 + random_index(source, most_points - 2); left > 0; left--) {
            urto_vec2 point = random_vector(source, 1);
            add_point(drawn, point.x, point.y);
        }
    }
    return drawn;
}

sketch *grid_scribble(generator *source, int grid, int rings, int most_points) {
    sketch *drawn = free_scribble(source, rings, most_points);
    for (int i = 0; i < drawn->count; i++) {
        drawn->points[i].x = (float)random_index(source, grid);
        drawn->points[i].y = (float)random_index(source, grid);
    }
    return drawn;
}

static void add_polar(sketch *drawn, float radius, float turns) {
    add_point(drawn, radius * urto_cos(2 * URTO_PI * turns),
              radius * urto_sin(2 * URTO_PI * turns));
}

sketch *noisy_star(generator *source, int count) {
    sketch *drawn = new_sketch(count);
    for (int i = 0; i < count; i++)
        add_polar(drawn, random_between(source, 10, 20), (float)i / (float)count);
    return drawn;
}

sketch *comb(generator *source, int count) {
    sketch *drawn = new_sketch(count + 2);
    int teeth = count / 4;
    for (int i = 0; i < teeth; i++) {
        float length = random_between(source, 5, 50), y = (float)i;
        add_point(drawn, 1, y);
        add_point(drawn, length, y);
        add_point(drawn, length, y + 0.5f);
        add_point(drawn, 1, y + 0.5f);
    }
    add_point(drawn, 0, (float)teeth);
    add_point(drawn, 0, 0);
    return drawn;
}

sketch *spiral(generator *source, int count) {
    sketch *drawn = new_sketch(count);
    int half = count / 2;
    for (int i = 0; i < 2 * half; i++) {
        float turns = (float)(i < half ? i : 2 * half - 1 - i) / 128;
        add_polar(drawn, turns + (i < half ? 1.5f : 1) + random_between(source, 0, 0.01f), turns);
    }
    return drawn;
}

sketch *terrain(generator *source, int count) {
    sketch *drawn = new_sketch(count + 2);
    for (int i = 0; i < count; i++)
        add_point(drawn, (float)i / 4,
                  20 + 8 * urto_sin((float)i / 40) + random_between(source, 0, 0.3f));
    add_point(drawn, (float)count / 4, 0);
    add_point(drawn, 0, 0);
    return drawn;
}

sketch *sieve(generator *source, int count) {
    sketch *drawn = new_sketch(count + 4);
    int side = 1;
    while (4 * side * side < count)
        side++;
    add_rectangle(drawn, 0, 0, (float)side + 1, (float)side + 1);
    for (int i = 0; i < count / 4; i++) {
        int column = i % side, row = i / side;
        urto_vec2 at = urto_vec2_add(random_vector(source, 0.2f), vec2((float)column, (float)row));
        add_rectangle(drawn, at.x + 0.5f, at.y + 0.5f, at.x + 1, at.y + 1);
    }
    return drawn;
}

/* Its holes all touch at one point. */
sketch *pinwheel(generator *source, int count) {
    sketch *drawn = new_sketch(count + 4);
    int blades = count / 3;
    add_rectangle(drawn, -30, -30, 30, 30);
    for (int i = 0; i < blades; i++) {
        begin_ring(drawn);
        add_point(drawn, 0, 0);
        add_polar(drawn, random_between(source, 10, 20), (float)i / (float)blades);
        add_polar(drawn, 20, ((float)i + 0.25f) / (float)blades);
    }
    return drawn;
}

sketch *dented_disc(generator *source, int count) {
    sketch *drawn = new_sketch(count);
    int dent = random_index(source, count);
    for (int i = 0; i < count; i++)
        add_polar(drawn, i == dent ? 3 : 20, (float)i / (float)count);
    return drawn;
}

family *const families[FAMILY_COUNT] = {noisy_star, comb,     spiral,     terrain,
                                        sieve,      pinwheel, dented_disc};

const setting settings[SETTING_COUNT] = {
    {1, 0}, {0x1p-80f, 0}, {0x1p-140f, 0}, {0x1p24f, 0}, {1, -60000}};

urto_vec2 point_in_setting(setting where, urto_vec2 point) {
    return vec2(point.x * where.scale + where.shift, point.y * where.scale + where.shift);
}

sketch *in_setting(setting where, const sketch *original) {
    sketch *drawn = new_sketch(original->count);
    for (int ring = 0; ring < original->outline.ring_count; ring++) {
        begin_ring(drawn);
        for (int i = 0; i < original->sizes[ring]; i++) {
            urto_vec2 point = point_in_setting(where, original->points[drawn->count]);
            add_point(drawn, point.x, point.y);
        }
    }
    return drawn;
}
