#include "tests/bench/accuracy/form.h"

#include "tests/bench/layout/support.h"

static shape octagon(double width, double height) {
    double x = width / 2;
    double y = height / 2;
    double cut = height / 4;
    const vector points[] = {{cut - x, -y}, {x - cut, -y}, {x, cut - y},  {x, y - cut},
                             {x - cut, y},  {cut - x, y},  {-x, y - cut}, {-x, cut - y}};
    return polygon(points, COUNT_OF(points));
}

form stretched_form(form_kind kind, double width, double height) {
    shape end = box(width / 4, height);
    switch (kind) {
    case FORM_BOX:
        return (form){1, {box(width, height)}, width, height, width};
    case FORM_CAPSULE:
        return (form){1, {capsule(width, height)}, width, height, width - height};
    case FORM_POLYGON:
        return (form){1, {octagon(width, height)}, width, height, width - height / 2};
    case FORM_COMPOUND: /* the letter H */
        return (form){3,
                      {placed(end, (vector){-3 * width / 8, 0}, 0), box(width / 2, height / 2),
                       placed(end, (vector){3 * width / 8, 0}, 0)},
                      width,
                      height,
                      width};
    default:
        return (form){1, {circle(height)}, height, height, 0};
    }
}

form form_of(form_kind kind, double height) {
    return stretched_form(kind, kind == FORM_BOX ? height : 1.5 * height, height);
}

const char *form_name(form_kind kind) {
    static const char *const names[] = {"box", "capsule", "polygon", "compound", "ball"};
    return names[kind];
}

typedef struct moments {
    double area, inertia; /* about the origin */
} moments;

/* A circle or a capsule on the origin: a rectangle between two half discs. */
static moments round_moments(const shape *part) {
    double radius = part->radius;
    double half = length(part->points[0]);
    double disc = PI * radius * radius;
    double rectangle = 4 * half * radius;
    return (moments){disc + rectangle,
                     disc * (radius * radius / 2 + half * half + 8 * half * radius / (3 * PI)) +
                         rectangle * (half * half + radius * radius) / 3};
}

/* A fan of triangles from the origin. */
static moments polygon_moments(const shape *part) {
    moments sum = {0, 0};
    for (int i = 0; i < part->count; i++) {
        vector a = part->points[i];
        vector b = part->points[(i + 1) % part->count];
        sum.area += cross(a, b) / 2;
        sum.inertia += cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b)) / 12;
    }
    return sum;
}

static moments form_moments(const form *parts) {
    moments sum = {0, 0};
    for (const shape *part = parts->parts; part < parts->parts + parts->count; part++) {
        moments own = part->radius > 0 ? round_moments(part) : polygon_moments(part);
        sum.area += own.area;
        sum.inertia += own.inertia;
    }
    return sum;
}

double form_area(const form *parts) { return form_moments(parts).area; }
double form_inertia(const form *parts) { return form_moments(parts).inertia; }

int add_form(layout *plan, body_type type, body_state start, const form *parts) {
    int index = lay_out_body(plan, type, start);
    for (int i = 0; i < parts->count; i++) {
        add_collider(plan, index, parts->parts[i]);
    }
    return index;
}
