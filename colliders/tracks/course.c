#include "colliders/tracks/course.h"

#include "colliders/tracks/crossings.h"
#include "colliders/tracks/heights.h"

/* Two curves whose boxes' centres are further apart than this cannot overlap. */
#define CURVE_RANGE 3.5
/* Curves this few apart are one stretch, which SHARPEST_KINK keeps from overlapping itself. */
#define NEIGHBOURS 3

bool urto_course_create(const urto_allocator *allocator, course *road, const track_rules *rules) {
    size_t nodes = (size_t)rules->length + 2 * (size_t)NODES_PER_CURVE;
    size_t bridges = nodes / (2 * (size_t)NODES_PER_CURVE), side = 8;
    while (side * side < nodes)
        side *= 2;
    *road = (course){.rules = *rules, .grid_side = (int)side};
    road->bytes =
        nodes * sizeof(course_node) + bridges * sizeof(course_bridge) + side * side * sizeof(int);
    road->nodes = urto_allocate(allocator, road->bytes);
    if (!road->nodes)
        return false;
    road->bridges = (course_bridge *)(road->nodes + nodes);
    road->cells = (int *)(road->bridges + bridges);
    return true;
}

void urto_course_release(const urto_allocator *allocator, course *road) {
    urto_release(allocator, road->nodes, road->bytes);
}

dvec2 urto_direction_of(double heading) {
    return dvec2_unit(dvec2_of(urto_axis_of(urto_wind_angle(heading).rest)));
}

course_sample urto_course_sample(const course *road, int curve, double t) {
    const course_node *nodes = &road->nodes[curve];
    dvec2 before = dvec2_sub(nodes[1].point, nodes[0].point);
    dvec2 along = dvec2_sub(nodes[2].point, nodes[1].point);
    dvec2 after = dvec2_sub(nodes[3].point, nodes[2].point);
    double u = 1 - t;
    course_sample sample = {nodes[1].point, dvec2_scale(along, 0.5 + t * u)};
    sample.point = dvec2_add_scaled(sample.point, before, -u * u * u / 6);
    sample.point = dvec2_add_scaled(sample.point, along, (1 + t * (3 + t * (3 - 2 * t))) / 6);
    sample.point = dvec2_add_scaled(sample.point, after, t * t * t / 6);
    sample.velocity = dvec2_add_scaled(sample.velocity, before, u * u / 2);
    sample.velocity = dvec2_add_scaled(sample.velocity, after, t * t / 2);
    return sample;
}

/* Cells are twice CURVE_RANGE across, so all that can meet a curve is in a block of four. */
static int *cell_at(const course *road, dvec2 point) {
    unsigned side = (unsigned)road->grid_side;
    unsigned column = (unsigned)(int)floor(point.x / (2 * CURVE_RANGE)) & (side - 1);
    unsigned row = (unsigned)(int)floor(point.y / (2 * CURVE_RANGE)) & (side - 1);
    return &road->cells[row * side + column];
}

static bool may_overlap(const course *road, int earlier, int later) {
    int apart = later - earlier;
    if (apart <= NEIGHBOURS || (road->curve_count && road->curve_count - apart <= NEIGHBOURS))
        return false;
    dvec2 gap = dvec2_sub(road->nodes[later].box.center, road->nodes[earlier].box.center);
    return dvec2_dot(gap, gap) < CURVE_RANGE * CURVE_RANGE;
}

static bool check_curve(course *road, int curve) {
    for (int corner = 0; corner < 4; corner++) {
        dvec2 way = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
        int earlier =
            *cell_at(road, dvec2_add_scaled(road->nodes[curve].box.center, way, CURVE_RANGE));
        for (; earlier != NONE; earlier = road->nodes[earlier].next_in_cell)
            if (may_overlap(road, earlier, curve) && !urto_course_meet(road, earlier, curve))
                return false;
    }
    return urto_course_finish_crossing(road, curve);
}

static bool add_node(course *road, dvec2 point) {
    road->nodes[road->end.node_count++] = (course_node){.point = point};
    road->end.point = point;
    int curve = road->end.node_count - NODES_PER_CURVE;
    if (curve < 0)
        return true;
    course_node *owner = &road->nodes[curve];
    owner->box = urto_course_box(road, curve);
    int *cell = cell_at(road, owner->box.center);
    owner->next_in_cell = *cell;
    *cell = curve;
    return check_curve(road, curve);
}

void urto_course_begin(course *road, int behind, int ahead) {
    for (int i = 0; i < road->grid_side * road->grid_side; i++)
        road->cells[i] = NONE;
    road->end = (course_end){.length = behind + ahead};
    road->curve_count = 0;
    road->line = behind - 1;
    for (int x = -behind; x <= ahead; x++)
        (void)add_node(road, (dvec2){x, 0});
    urto_course_pin(road, (index_range){0, behind + 2}, 0);
}

bool urto_course_extend(course *road, double kink, double distance) {
    course_end *end = &road->end;
    if (end->length + distance > road->rules.length)
        return false;
    road->nodes[end->node_count - 1].kink = fabs(kink);
    end->heading += kink;
    end->length += distance;
    dvec2 from = end->point, direction = urto_direction_of(end->heading);
    int steps = (int)distance;
    for (int step = 1; step <= steps; step++)
        if (!add_node(road, dvec2_add_scaled(from, direction, distance * step / steps)))
            return false;
    return true;
}

/* The first nodes are repeated at the end, so that no index has to wrap round. */
bool urto_course_join(course *road) {
    int count = road->end.node_count - 1;
    road->nodes[count].point = road->nodes[0].point;
    road->curve_count = count;
    if (!add_node(road, road->nodes[1].point) || !add_node(road, road->nodes[2].point))
        return false;
    index_range repeated = {count, count + 2};
    if (road->end.crossing.side != 0 || !urto_course_may_pin(road, repeated, 0))
        return false;
    urto_course_pin(road, repeated, 0);
    return road->end.length + urto_course_climb_allowance(road) <= road->rules.length;
}

void urto_course_rewind(course *road, const course_end *earlier) {
    for (int i = earlier->bridge_count; i < road->end.bridge_count; i++)
        urto_course_unpin_bridge(road, &road->bridges[i]);
    for (int count = road->end.node_count; count > earlier->node_count; count--) {
        const course_node *owner = &road->nodes[count - NODES_PER_CURVE];
        *cell_at(road, owner->box.center) = owner->next_in_cell;
    }
    road->end = *earlier;
    road->curve_count = 0;
}
