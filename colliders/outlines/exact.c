#include "colliders/outlines/exact.h"

enum {
    TURN_TERMS = 6,
    MOST_PARTS = 8 * TURN_TERMS
};

/* An estimate this good, as a share of its value, leaves no doubt about the floats beside it. */
#define TRUSTED_SHARE 0x1p-30
/* A difference this small, as a share of its terms, has lost too many digits. */
#define CANCELLED_SHARE 0x1p-12
/* Splits a double into halves whose products with a float are exact (Dekker 1971). */
#define SPLITTER (0x1p27 + 1)

/* A sum with no rounding: parts that share no bits, smallest first. Products of up to three floats
 * can neither overflow nor underflow a double. */
typedef struct exact_sum {
    double parts[MOST_PARTS];
    int count;
} exact_sum;

static void add_term(exact_sum *sum, double term) {
    if (term == 0)
        return;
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

static double value_of(const exact_sum *sum) {
    double total = 0;
    for (int i = sum->count - 1; i >= 0; i--)
        total += sum->parts[i];
    return total;
}

static void sum_turn(exact_sum *sum, vec2 a, vec2 b, vec2 c) {
    const vec2 corners[] = {a, b, c, a};
    sum->count = 0;
    for (int i = 0; i < 3; i++) {
        add_term(sum, (double)corners[i].x * (double)corners[i + 1].y);
        add_term(sum, -(double)corners[i].y * (double)corners[i + 1].x);
    }
}

double urto_exact_turn(vec2 a, vec2 b, vec2 c) {
    exact_sum sum;
    sum_turn(&sum, a, b, c);
    return value_of(&sum);
}

static void add_scaled(exact_sum *sum, const exact_sum *other, float factor) {
    for (int i = 0; i < other->count; i++) {
        double part = other->parts[i], spread = SPLITTER * part, high = spread - (spread - part);
        add_term(sum, high * (double)factor);
        add_term(sum, (part - high) * (double)factor);
    }
}

double urto_exact_volume(const vec2 points[4], const float heights[4]) {
    exact_sum sum, turn;
    sum.count = 0;
    for (int i = 0; i < 4; i++) {
        sum_turn(&turn, points[(i + 1) % 4], points[(i + 2) % 4], points[(i + 3) % 4]);
        add_scaled(&sum, &turn, i % 2 ? heights[i] : -heights[i]);
    }
    return value_of(&sum);
}

/* A crossing is the mean of a and b, each weighted by the other's distance from c-d. */
typedef struct weighing {
    vec2 a, b, c, d;
    rough_turn of_a, of_b; /* both weights are positive */
} weighing;

static float weigh_exactly(const weighing *w, float a, float b, int *excess) {
    exact_sum of_a, of_b, sum;
    sum_turn(&of_a, w->c, w->d, w->b);
    sum_turn(&of_b, w->d, w->c, w->a);
    sum.count = 0;
    add_scaled(&sum, &of_a, a);
    add_scaled(&sum, &of_b, b);
    float rounded = (float)(value_of(&sum) / (value_of(&of_a) + value_of(&of_b)));
    add_scaled(&sum, &of_a, -rounded);
    add_scaled(&sum, &of_b, -rounded);
    *excess = sign_of(value_of(&sum));
    return rounded;
}

/* One coordinate of the crossing, from that coordinate of the four ends. */
static float weigh(const weighing *w, float a, float b, float c, float d, int *excess) {
    *excess = 0;
    if (a == b || c == d)
        return a == b ? a : c;
    double total = w->of_a.value + w->of_b.value;
    double mean = ((double)a * w->of_a.value + (double)b * w->of_b.value) / total;
    double error = DOUBLE_ERROR_SHARE * (fabs((double)a) + fabs((double)b)) *
                   (w->of_a.magnitude + w->of_b.magnitude) / total;
    float rounded = (float)mean;
    *excess = sign_of(mean - (double)rounded);
    if (error < TRUSTED_SHARE * fabs(mean) && error < fabs(mean - (double)rounded))
        return rounded;
    return weigh_exactly(w, a, b, excess);
}

/* For a turn that is known to be positive. */
static rough_turn weight_of(vec2 a, vec2 b, vec2 c) {
    rough_turn turn = estimate_turn(a, b, c);
    if (turn.value > CANCELLED_SHARE * turn.magnitude)
        return turn;
    double value = urto_exact_turn(a, b, c);
    return (rough_turn){value, value};
}

crossing urto_crossing_of(vec2 a, vec2 b, vec2 c, vec2 d) {
    if (side_of(c, d, b) < 0) {
        vec2 first = a;
        a = b;
        b = first;
    }
    weighing w = {a, b, c, d, weight_of(c, d, b), weight_of(d, c, a)};
    crossing at;
    at.point.x = weigh(&w, a.x, b.x, c.x, d.x, &at.excess_x);
    at.point.y = weigh(&w, a.y, b.y, c.y, d.y, &at.excess_y);
    return at;
}
