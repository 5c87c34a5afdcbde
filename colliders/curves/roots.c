/* A polynomial changes sign no more often than its Bernstein terms do, so an interval is halved
 * until those change once or not at all. Zero counts as positive. */
#include "colliders/curves/roots.h"

#include "colliders/figures/dvec2.h"

#include <float.h>
#include <string.h>

#define ROOT_PRECISION 1e-14

static void copy_terms(polynomial *to, const polynomial *from) {
    to->count = from->count;
    memcpy(to->terms, from->terms, (size_t)from->count * sizeof from->terms[0]);
}

static void keep_terms_after(polynomial *p, double t) {
    for (int last = p->count - 1; last > 0; last--)
        for (int i = 0; i < last; i++)
            p->terms[i] = (1 - t) * p->terms[i] + t * p->terms[i + 1];
}

static void keep_terms_before(polynomial *p, double t) {
    for (int level = 1; level < p->count; level++)
        for (int i = p->count - 1; i >= level; i--)
            p->terms[i] = (1 - t) * p->terms[i - 1] + t * p->terms[i];
}

static double value_at(const polynomial *p, double t) {
    polynomial rest;
    copy_terms(&rest, p);
    keep_terms_after(&rest, t);
    return rest.terms[0];
}

/* Neighbours get the very same value where they meet, so no change of sign falls between them. */
static void take_section(polynomial *part, const polynomial *whole, double start, double end) {
    copy_terms(part, whole);
    keep_terms_before(part, end);
    keep_terms_after(part, start / end);
    part->terms[0] = value_at(whole, start);
}

static int count_sign_changes(const polynomial *p) {
    int changes = 0;
    for (int i = 1; i < p->count; i++)
        changes += (p->terms[i - 1] < 0) != (p->terms[i] < 0);
    return changes;
}

static double largest_term(const polynomial *p) {
    double largest = 0;
    for (int i = 0; i < p->count; i++)
        largest = greater(largest, fabs(p->terms[i]));
    return largest;
}

static double bisect(const polynomial *p, double low, double high) {
    bool starts_negative = value_at(p, low) < 0;
    while (high - low > ROOT_PRECISION) {
        double middle = (low + high) / 2, value = value_at(p, middle);
        if (value == 0)
            return middle;
        *((value < 0) == starts_negative ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

root_search urto_search_roots(const polynomial *whole) {
    return (root_search){whole, 4 * DBL_EPSILON * whole->count * largest_term(whole),
                         halving_of(0, 1)};
}

bool urto_next_root(root_search *search, double *t) {
    while (!halving_is_done(&search->walk)) {
        double start = halving_at(&search->walk, 0), end = halving_at(&search->walk, 1);
        polynomial part;
        take_section(&part, search->whole, start, end);
        int changes = count_sign_changes(&part);
        if (changes > 1 && largest_term(&part) > search->noise && halving_split(&search->walk))
            continue;
        halving_advance(&search->walk);
        if (changes > 0) {
            *t = changes % 2 ? bisect(search->whole, start, end) : (start + end) / 2;
            return true;
        }
    }
    return false;
}
