#include "viewer/paint/rect.h"

#include <math.h>

bool urto_viewer_rect_contains(viewer_rect rect, urto_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

urto_vec2 urto_viewer_rect_center(viewer_rect rect) {
    return (urto_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

viewer_rect urto_viewer_rect_inset(viewer_rect rect, float x, float y) {
    return (viewer_rect){rect.x + x, rect.y + y, fmaxf(rect.width - 2 * x, 0),
                         fmaxf(rect.height - 2 * y, 0)};
}

viewer_rect urto_viewer_rect_overlap(viewer_rect a, viewer_rect b) {
    float left = fmaxf(a.x, b.x), right = fminf(a.x + a.width, b.x + b.width);
    float top = fmaxf(a.y, b.y), bottom = fminf(a.y + a.height, b.y + b.height);
    return (viewer_rect){left, top, fmaxf(right - left, 0), fmaxf(bottom - top, 0)};
}

viewer_rect urto_viewer_rect_around(urto_vec2 center, float width, float height) {
    width = fmaxf(width, 0);
    height = fmaxf(height, 0);
    return (viewer_rect){center.x - width / 2, center.y - height / 2, width, height};
}

static float take(float *length, float wanted) {
    float taken = fmaxf(fminf(wanted, *length), 0);
    *length -= taken;
    return taken;
}

viewer_rect urto_viewer_cut_left(viewer_rect *rect, float width) {
    viewer_rect strip = *rect;
    strip.width = take(&rect->width, width);
    rect->x += strip.width;
    return strip;
}

viewer_rect urto_viewer_cut_right(viewer_rect *rect, float width) {
    width = take(&rect->width, width);
    return (viewer_rect){rect->x + rect->width, rect->y, width, rect->height};
}

viewer_rect urto_viewer_cut_top(viewer_rect *rect, float height) {
    viewer_rect strip = *rect;
    strip.height = take(&rect->height, height);
    rect->y += strip.height;
    return strip;
}

viewer_rect urto_viewer_cut_bottom(viewer_rect *rect, float height) {
    height = take(&rect->height, height);
    return (viewer_rect){rect->x, rect->y + rect->height, rect->width, height};
}
