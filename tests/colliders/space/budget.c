#include "tests/colliders/space/budget.h"

#include "colliders/space/mesh.h"

int count_pairs_within(const urto_mesh *mesh, int most_comparisons) {
    urto_pose3 still = urto_pose3_at((urto_vec3){0, 0, 0});
    face_query query = {.enough = INT32_MAX, .most_comparisons = most_comparisons};
    return urto_find_faces(&MESH_CALL(mesh), mesh, still, mesh, still, query);
}
