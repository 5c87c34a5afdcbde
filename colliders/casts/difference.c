#include "colliders/casts/difference.h"

#include "engine/base/tolerances.h"

/* How far a tipped normal may put one end of a face ahead of the other. */
#define TIPPED_SLACKS 256.0f

static int wrapped(int index, int count) { return index < count ? index : index - count; }

/* The visitor is turned inside out, so its faces point the other way. */
static vec2 visitor_normal(const difference *d, int index) {
    return vec2_negate(vec2_rotate(d->visitor.corners[index].normal, d->visitor_frame.axis));
}

/* Where the visitor's normals pass the target's first. Rounding can mimic that on the far side. */
static int first_visitor_corner(const difference *d) {
    vec2 start = d->target.corners[0].normal, before = visitor_normal(d, d->visitor.count - 1);
    float best = -FLT_MAX;
    int first = 0;
    for (int i = 0; i < d->visitor.count; i++) {
        vec2 normal = visitor_normal(d, i);
        float nearness = vec2_dot(start, vec2_add(before, normal));
        if (vec2_cross(start, before) < 0 && vec2_cross(start, normal) >= 0 && nearness > best) {
            best = nearness;
            first = i;
        }
        before = normal;
    }
    return first;
}

void urto_difference_init(difference *d, const convex *target, const convex *visitor,
                          transform visitor_frame, float slack) {
    d->target = urto_convex_outlined(target, &d->outlines[0]);
    d->visitor = urto_convex_outlined(visitor, &d->outlines[1]);
    d->visitor_frame = visitor_frame;
    d->radius = target->radius + visitor->radius;
    d->slack = slack;
    d->edge_count = d->target.count;
    d->first_visitor_corner = 0;
    if (visitor->kind == CONVEX_CIRCLE) {
        d->visitor.count = 1;
    } else {
        d->edge_count += d->visitor.count;
        d->first_visitor_corner = first_visitor_corner(d);
    }
}

static int visitor_corner(const difference *d, const difference_edge *edge) {
    return wrapped(d->first_visitor_corner + edge->visitor_steps, d->visitor.count);
}

static vec2 end_vertex(const difference *d, const difference_edge *edge) {
    return vec2_sub(
        d->target.corners[wrapped(edge->target_steps, d->target.count)].vertex,
        transform_point(d->visitor_frame, d->visitor.corners[visitor_corner(d, edge)].vertex));
}

difference_edge urto_difference_begin(const difference *d) {
    difference_edge edge = {0};
    edge.to = end_vertex(d, &edge);
    return edge;
}

/* The two shapes' edges, merged in the order of their normals. */
bool urto_difference_next(const difference *d, difference_edge *edge) {
    bool target_has_more = edge->target_steps < d->target.count;
    bool visitor_has_more = edge->visitor_steps < d->edge_count - d->target.count;
    if (!target_has_more && !visitor_has_more)
        return false;
    bool of_target = target_has_more;
    if (target_has_more)
        edge->normal = d->target.corners[edge->target_steps].normal;
    if (visitor_has_more) {
        vec2 rival = visitor_normal(d, visitor_corner(d, edge));
        of_target = target_has_more && vec2_cross(edge->normal, rival) >= 0;
        edge->normal = of_target ? edge->normal : rival;
    }
    edge->target_steps += of_target;
    edge->visitor_steps += !of_target;
    edge->from = edge->to;
    edge->to = end_vertex(d, edge);
    return true;
}

float urto_difference_depth(const difference *d, vec2 direction) {
    vec2 backwards = vec2_unrotate(vec2_negate(direction), d->visitor_frame.axis);
    return urto_convex_support(&d->target, direction) -
           vec2_dot(d->visitor_frame.origin, direction) +
           urto_convex_support(&d->visitor, backwards) + d->radius;
}

separation urto_difference_separation(const difference *d) {
    separation of_faces = {-FLT_MAX, {0, 1}}, nearest = {FLT_MAX, {0, 1}};
    FOR_EDGES_OF(d, edge) {
        float height = -vec2_dot(edge.normal, edge.from);
        if (height > of_faces.gap)
            of_faces = (separation){height, edge.normal};
        if (height <= 0)
            continue;
        bool is_before = vec2_cross(edge.normal, edge.from) > 0;
        if (!is_before && vec2_cross(edge.normal, edge.to) >= 0) {
            nearest = (separation){height, edge.normal};
            break;
        }
        vec2 vertex = is_before ? edge.from : edge.to;
        float length = vec2_length(vertex);
        if (length < nearest.gap)
            nearest = (separation){length, vec2_scale(vertex, -1 / max_float(length, TINY))};
    }
    /* So near a corner, the direction to it is only noise. */
    separation found = of_faces.gap > 0 && nearest.gap > d->slack ? nearest : of_faces;
    found.gap -= d->radius;
    return found;
}

typedef struct span {
    float low, high;
} span;

/* The corners that are furthest along `normal`, measured across it. */
static span front_span(const convex *shape, vec2 normal, float slack) {
    float front = urto_convex_support(shape, normal) - slack;
    span found = {FLT_MAX, -FLT_MAX};
    for (int i = 0; i < shape->count; i++) {
        if (vec2_dot(shape->corners[i].vertex, normal) < front)
            continue;
        float across = vec2_cross(normal, shape->corners[i].vertex);
        found = (span){min_float(found.low, across), max_float(found.high, across)};
    }
    return found;
}

/* The target's span and the visitor's, both in the target's frame. */
static void find_spans(const difference *d, vec2 normal, vec2 shift, float slack, span spans[2]) {
    span facing =
        front_span(&d->visitor, vec2_unrotate(vec2_negate(normal), d->visitor_frame.axis), slack);
    float center = vec2_cross(normal, vec2_add(d->visitor_frame.origin, shift));
    spans[0] = front_span(&d->target, normal, slack);
    spans[1] = (span){center - facing.high, center - facing.low};
}

vec2 urto_difference_point(const difference *d, vec2 normal, vec2 shift) {
    span spans[2];
    find_spans(d, normal, shift, d->slack, spans);
    /* Rounding can tip a corner's normal just past a face, and so to that face's other end. */
    if (max_float(spans[0].low - spans[1].high, spans[1].low - spans[0].high) >
        TIPPED_SLACKS * d->slack)
        find_spans(d, normal, shift, TIPPED_SLACKS * d->slack, spans);
    float across = (clamp_float(spans[1].low, spans[0].low, spans[0].high) +
                    clamp_float(spans[1].high, spans[0].low, spans[0].high)) /
                   2;
    float height = urto_convex_support(&d->target, normal) + d->target.radius;
    return vec2_rotate((vec2){height, across}, normal);
}
