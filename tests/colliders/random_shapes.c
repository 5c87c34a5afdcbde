#include "tests/colliders/random_shapes.h"

#include "colliders/shapes/polygon.h"
#include "tests/support/check.h"

void random_polygon(generator *source, int count, sample *made) {
    vec2 points[MOST_SAMPLE_CORNERS], origin;
    float squash = random_between(source, 0.1f, 1);
    for (int i = 0; i < count; i++) {
        vec2 on_circle =
            urto_axis_of(((float)i + random_between(source, 0, 0.7f)) * (float)(TWO_PI / count));
        points[i] = (vec2){on_circle.x, squash * on_circle.y};
    }
    assert_int_equal(urto_polygon_build(points, count, made->corners, &made->shape, &origin),
                     POLYGON_SOUND);
}

void random_sample(generator *source, sample *made) {
    float first = random_between(source, 0.05f, 0.7f), second = random_between(source, 0.05f, 0.5f);
    const convex simple[] = {
        {.kind = CONVEX_CIRCLE, .radius = first},
        {.kind = CONVEX_BOX, .half = {first, 0}, .radius = second},
        {.kind = CONVEX_BOX, .half = {0, first}, .radius = second},
        {.kind = CONVEX_BOX, .half = {first, 0}},
        {.kind = CONVEX_BOX, .half = {first, second}},
    };
    int choice = random_index(source, 8);
    if (choice < 5)
        made->shape = simple[choice];
    else
        random_polygon(source, 3 + random_index(source, choice == 7 ? MOST_SAMPLE_CORNERS - 3 : 6),
                       made);
}

transform random_frame(generator *source, float reach) {
    vec2 origin = random_vector(source, reach);
    /* Faces that are exactly parallel are the common case in games, and the awkward one. */
    return (transform){origin, random_one_in(source, 3)
                                   ? (vec2){1, 0}
                                   : urto_axis_of(random_between(source, -3, 3))};
}

static double segment_distance(vec2 point, vec2 start, vec2 end) {
    vec2 edge = vec2_sub(end, start);
    float along =
        clamp_float(vec2_dot(vec2_sub(point, start), edge) / (vec2_dot(edge, edge) + 1e-30f), 0, 1);
    return (double)urto_vec2_distance(point, vec2_add_scaled(start, edge, along));
}

/* The most that a face of `a` has `b` beyond it, and the least that a corner of `b` is from one. */
static void measure_faces(const convex *a, transform frame_a, const convex *b, transform frame_b,
                          double *beyond, double *distance) {
    for (int i = 0; i < a->count; i++) {
        vec2 start = transform_point(frame_a, a->corners[i].vertex);
        vec2 end = transform_point(frame_a, a->corners[(i + 1) % a->count].vertex);
        double lowest = HUGE_VAL;
        for (int k = 0; k < b->count; k++) {
            vec2 point = transform_point(frame_b, b->corners[k].vertex);
            lowest =
                fmin(lowest, (double)vec2_dot(vec2_sub(point, start),
                                              vec2_rotate(a->corners[i].normal, frame_a.axis)));
            *distance = fmin(*distance, segment_distance(point, start, end));
        }
        *beyond = fmax(*beyond, lowest);
    }
}

double true_separation(const convex *a, transform frame_a, const convex *b, transform frame_b) {
    box_outline outline_a, outline_b;
    convex first = urto_convex_outlined(a, &outline_a),
           second = urto_convex_outlined(b, &outline_b);
    double beyond = -HUGE_VAL, distance = HUGE_VAL;
    measure_faces(&first, frame_a, &second, frame_b, &beyond, &distance);
    measure_faces(&second, frame_b, &first, frame_a, &beyond, &distance);
    return (beyond > 0 ? distance : beyond) - (double)(a->radius + b->radius);
}

double point_separation(const convex *shape, transform frame, vec2 point) {
    return true_separation(shape, frame, &(convex){.kind = CONVEX_CIRCLE},
                           (transform){point, {1, 0}});
}
