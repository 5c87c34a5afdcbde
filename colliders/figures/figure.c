/* The constructors. They check nothing, since a figure is checked where it is used. */
#include "urto/figure.h"

urto_figure urto_figure_point(urto_vec2 point) {
    return (urto_figure){.kind = URTO_FIGURE_POINT, .a = point};
}

urto_figure urto_figure_line(urto_vec2 a, urto_vec2 b) {
    return (urto_figure){.kind = URTO_FIGURE_LINE, .a = a, .b = b};
}

urto_figure urto_figure_segment(urto_vec2 a, urto_vec2 b) {
    return (urto_figure){.kind = URTO_FIGURE_SEGMENT, .a = a, .b = b};
}

urto_figure urto_figure_circle(urto_vec2 center, float radius) {
    return (urto_figure){.kind = URTO_FIGURE_CIRCLE, .a = center, .radius = radius};
}

urto_figure urto_figure_capsule(urto_vec2 a, urto_vec2 b, float radius) {
    return (urto_figure){.kind = URTO_FIGURE_CAPSULE, .a = a, .b = b, .radius = radius};
}

urto_figure urto_figure_rect(urto_vec2 min, urto_vec2 max) {
    return (urto_figure){.kind = URTO_FIGURE_RECT, .a = min, .b = max};
}

urto_figure urto_figure_box(urto_vec2 center, float width, float height, float angle) {
    return (urto_figure){
        .kind = URTO_FIGURE_BOX, .a = center, .b = {width / 2, height / 2}, .angle = angle};
}

urto_figure urto_figure_polygon(const urto_vec2 *points, int count) {
    return (urto_figure){.kind = URTO_FIGURE_POLYGON, .points = points, .count = count};
}
