#include "engine/scene/surfaces.h"

int urto_part_at(const scene *s, int piece_index, transform frame, vec2 point, vec2 toward) {
    (void)frame, (void)point, (void)toward;
    return piece_at(s, piece_index)->part;
}
bool urto_is_one_way(const scene *s, int piece_index) {
    (void)s, (void)piece_index;
    return false;
}
bool urto_one_way_faces(const scene *s, int piece_index, vec2 axis, vec2 normal) {
    (void)s, (void)piece_index, (void)axis, (void)normal;
    return true;
}
bool urto_can_drop_through(const scene *s, int piece_index) {
    (void)s, (void)piece_index;
    return false;
}
float urto_surface_speed(const scene *s, int piece_index) {
    (void)s, (void)piece_index;
    return 0;
}
