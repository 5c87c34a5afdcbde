#include "colliders/space/plane.h"

#include "colliders/outlines/exact.h"
#include "colliders/space/dvec3.h"

/* Cuts a double into halves of 26 bits, each of which a float multiplies exactly. */
#define SPLITTER (0x1p27 + 1)

enum {
    MOST_TERMS = 48
};

/* Parts that share no bits, from the least up, so the last has the sign of the whole. */
typedef struct exact_sum {
    double parts[MOST_TERMS];
    int count;
} exact_sum;

static void add_term(exact_sum *sum, double term) {
    int kept = 0;
    for (int i = 0; i < sum->count; i++) {
        double part = sum->parts[i], total = term + part, taken = total - term;
        double lost = (term - (total - taken)) + (part - taken);
        if (lost != 0)
            sum->parts[kept++] = lost;
        term = total;
    }
    if (term != 0)
        sum->parts[kept++] = term;
    sum->count = kept;
}

static int sign_of_sum(const exact_sum *sum) {
    return sum->count == 0 ? 0 : sign_of(sum->parts[sum->count - 1]);
}

static void add_product(exact_sum *sum, float first, float second, float third) {
    double product = (double)first * (double)second, lifted = SPLITTER * product;
    double high = lifted - (lifted - product);
    add_term(sum, high * (double)third);
    add_term(sum, (product - high) * (double)third);
}

static void add_cross(exact_sum *sum, vec2 a, vec2 b, float factor) {
    add_product(sum, a.x, b.y, factor);
    add_product(sum, -a.y, b.x, factor);
}

/* a . (b x c) */
static void add_volume(exact_sum *sum, urto_vec3 a, urto_vec3 b, urto_vec3 c) {
    add_cross(sum, (vec2){b.y, b.z}, (vec2){c.y, c.z}, a.x);
    add_cross(sum, (vec2){b.z, b.x}, (vec2){c.z, c.x}, a.y);
    add_cross(sum, (vec2){b.x, b.y}, (vec2){c.x, c.y}, a.z);
}

static double cross_magnitude(dvec2 a, dvec2 b) { return fabs(a.x * b.y) + fabs(a.y * b.x); }

static double volume_magnitude(dvec3 u, dvec3 v, dvec3 w) {
    return fabs(u.x) * cross_magnitude((dvec2){v.y, v.z}, (dvec2){w.y, w.z}) +
           fabs(u.y) * cross_magnitude((dvec2){v.z, v.x}, (dvec2){w.z, w.x}) +
           fabs(u.z) * cross_magnitude((dvec2){v.x, v.y}, (dvec2){w.x, w.y});
}

int urto_side_of_plane(urto_vec3 a, urto_vec3 b, urto_vec3 c, urto_vec3 point) {
    dvec3 origin = dvec3_of(a), u = dvec3_sub(dvec3_of(point), origin);
    dvec3 v = dvec3_sub(dvec3_of(b), origin), w = dvec3_sub(dvec3_of(c), origin);
    double volume = dvec3_dot(u, dvec3_cross(v, w));
    if (fabs(volume) >= DOUBLE_ERROR_SHARE * volume_magnitude(u, v, w))
        return sign_of(volume);
    exact_sum sum;
    sum.count = 0;
    add_volume(&sum, point, b, c);
    add_volume(&sum, point, c, a);
    add_volume(&sum, point, a, b);
    add_volume(&sum, a, c, b);
    return sign_of_sum(&sum);
}
