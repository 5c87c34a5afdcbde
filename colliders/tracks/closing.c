/* The bends are drawn at random, but so that the heading comes out right. Where they lead is then
 * linear in the lengths of the straights between them, so those are solved for. */
#include "colliders/tracks/closing.h"

#include "colliders/tracks/leg.h"

#define CLOSING_TRIES 40
/* A whole turn in the gentlest bends, and some to spare. */
#define MOST_LEGS 48
/* A finished course is enlarged to its length, which only ever widens gaps and eases slopes. This
 * is the smallest that it may be. */
#define LEAST_SHARE 0.8

typedef struct way_home {
    leg legs[MOST_LEGS];
    dvec2 directions[MOST_LEGS]; /* of the straights */
    int count;
} way_home;

/* What is left to turn, the short way round or the long. */
static double draw_total_turn(const course *road, dice *luck) {
    double turn = TWO_PI * floor(road->end.heading / TWO_PI + 0.5) - road->end.heading;
    if (roll_chance(luck, 0.6))
        return turn;
    bool is_left = turn == 0 ? roll_chance(luck, 0.5) : turn < 0;
    return turn + (is_left ? TWO_PI : -TWO_PI);
}

static void draw_turns(const course *road, way_home *way, dice *luck) {
    const track_rules *rules = &road->rules;
    double total = draw_total_turn(road, luck);
    int fewest = max_int((int)(fabs(total) / rules->max_turn) + 1, 2);
    way->count = fewest + roll_index(luck, 2 + (int)(3 * rules->curviness) + fewest / 4);
    double mean = total / way->count;
    double spread = lesser(rules->max_turn - fabs(mean), blend(1, 2.5, rules->curviness));
    double drift = 0, furthest = 1;
    for (int i = 0; i < way->count; i++) {
        way->legs[i].turn = roll_between(luck, -1, 1);
        drift += way->legs[i].turn / way->count;
    }
    for (int i = 0; i < way->count; i++)
        furthest = greater(furthest, fabs(way->legs[i].turn - drift));
    for (int i = 0; i < way->count; i++)
        way->legs[i].turn = mean + spread * (way->legs[i].turn - drift) / furthest;
}

/* Shares out about `length` among the legs. Returns how far they then end from the first node. */
static dvec2 draw_sizes(const course *road, way_home *way, double length, dice *luck) {
    dvec2 point = road->end.point, direction = urto_direction_of(road->end.heading);
    double heading = road->end.heading, each = length / way->count;
    double least_arc = blend(0.3, 0.15, road->rules.curviness);
    for (int i = 0; i < way->count; i++) {
        leg *l = &way->legs[i];
        double arc = roll_between(luck, least_arc, 0.75) * (each - SHORTEST_STRAIGHT);
        *l = urto_leg_of(l->turn, arc / greater(fabs(l->turn), 0.5), roll_between(luck, -1, 1));
        l->straight += roll_between(luck, 0.1, 1.5) * greater(each - leg_length(l), 0.1);
        point = dvec2_add(point, dvec2_rotate(urto_leg_bend_chord(l), direction));
        heading += l->turn;
        direction = way->directions[i] = urto_direction_of(heading);
        point = dvec2_add_scaled(point, direction, l->straight);
    }
    return dvec2_sub(road->nodes[0].point, point);
}

static double slack_of(const leg *l) { return l->straight - SHORTEST_STRAIGHT; }

/* Takes up the gap by least squares, in which a straight gives as much as it has slack. One that
 * would get too short stops there, and leaves its part of the gap. False if they are all in line.
 */
static bool stretch_straights(way_home *way, dvec2 *gap) {
    double xx = 0, xy = 0, yy = 0;
    for (int i = 0; i < way->count; i++) {
        dvec2 along = way->directions[i];
        xx += slack_of(&way->legs[i]) * along.x * along.x;
        xy += slack_of(&way->legs[i]) * along.x * along.y;
        yy += slack_of(&way->legs[i]) * along.y * along.y;
    }
    double determinant = xx * yy - xy * xy;
    if (determinant <= 1e-4 * (xx + yy) * (xx + yy))
        return false;
    dvec2 pull = {(yy * gap->x - xy * gap->y) / determinant,
                  (xx * gap->y - xy * gap->x) / determinant};
    for (int i = 0; i < way->count; i++) {
        leg *l = &way->legs[i];
        double before = l->straight;
        l->straight =
            SHORTEST_STRAIGHT + slack_of(l) * greater(1 + dvec2_dot(pull, way->directions[i]), 0);
        *gap = dvec2_add_scaled(*gap, way->directions[i], before - l->straight);
    }
    return true;
}

static bool close_gap(way_home *way, dvec2 gap) {
    for (int round = 0; round < 4 && stretch_straights(way, &gap); round++)
        if (dvec2_length(gap) < 1e-6)
            return true;
    return false;
}

static bool lay_way(course *road, const way_home *way) {
    double length = road->end.length;
    for (int i = 0; i < way->count; i++)
        length += leg_length(&way->legs[i]);
    if (length > road->rules.length || length < LEAST_SHARE * road->rules.length)
        return false;
    for (int i = 0; i < way->count; i++)
        if (!urto_course_lay(road, &way->legs[i]))
            return false;
    return urto_course_join(road);
}

bool urto_course_close(course *road, dice *luck) {
    course_end before = road->end;
    double direct = dvec2_distance(before.point, road->nodes[0].point);
    double left = road->rules.length - before.length;
    double length =
        lesser(greater(1.4 * direct, left - (1 - LEAST_SHARE) * road->rules.length), left);
    for (int i = 0; i < CLOSING_TRIES; i++) {
        way_home way;
        draw_turns(road, &way, luck);
        if (close_gap(&way, draw_sizes(road, &way, length, luck)) && lay_way(road, &way))
            return true;
        urto_course_rewind(road, &before);
    }
    return false;
}
