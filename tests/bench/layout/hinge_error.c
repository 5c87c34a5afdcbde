#include "tests/bench/layout/hinge_error.h"

static vector carried(const layout *plan, const body_state *states, int body_index, vector point) {
    body_state now = state_among(states, body_index);
    return add(now.position, rotated(point_on_body(plan, body_index, point), now.angle));
}

static double turn_of(const layout *plan, const body_state *states, int body_index) {
    return state_among(states, body_index).angle - start_of(plan, body_index).angle;
}

static double angle_past_limits(const layout *plan, const hinge *joint, const body_state *states) {
    double turn = turn_of(plan, states, joint->second) - turn_of(plan, states, joint->first);
    double from_middle = remainder(turn - (joint->lower + joint->upper) / 2, 2 * PI);
    return joint->is_limited ? fmax(0, fabs(from_middle) - (joint->upper - joint->lower) / 2) : 0;
}

double hinge_error(const layout *plan, const hinge *joint, const body_state *states) {
    double gap = distance(carried(plan, states, joint->first, joint->anchor),
                          carried(plan, states, joint->second, joint->anchor));
    double arm = distance(start_of(plan, joint->second).position, joint->anchor);
    return gap + arm * angle_past_limits(plan, joint, states);
}
