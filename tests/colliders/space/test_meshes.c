/* Mesh against mesh. */
#include "tests/colliders/space/budget.h"
#include "tests/colliders/space/solids.h"
#include "tests/support/data.h"
#include "tests/support/ledger.h"

enum {
    MOST_FACES = 2000,
    MOST_PAIRS = 40000
};

#define STILL urto_pose3_at(vec3(0, 0, 0))

typedef struct model {
    urto_vec3 vertices[3 * MOST_FACES];
    int indices[3 * MOST_FACES];
    int vertex_count, face_count;
} model;

static model models[3];
static urto_face_pair pairs[MOST_PAIRS], first_pairs[MOST_PAIRS];

static urto_mesh *build(const urto_context *context, const model *m) {
    return urto_mesh_create(context, m->vertices, m->vertex_count, m->indices, m->face_count);
}

static urto_triangle *placed_faces(const model *m, urto_pose3 pose) {
    urto_triangle *faces = test_malloc(MOST_FACES * sizeof *faces);
    for (int i = 0; i < 3 * m->face_count; i++)
        faces[i / 3].corners[i % 3] = urto_pose3_to_world(pose, m->vertices[m->indices[i]]);
    return faces;
}

static void assert_all_pairs(const model *a, urto_pose3 pose_a, const model *b, urto_pose3 pose_b,
                             int count) {
    urto_triangle *faces_a = placed_faces(a, pose_a), *faces_b = placed_faces(b, pose_b);
    int expected = 0;
    for (int i = 0; i < a->face_count; i++)
        for (int j = 0; j < b->face_count; j++)
            if (urto_triangles_overlap(NULL, faces_a[i], faces_b[j])) {
                assert_true(expected < count && pairs[expected].a == i && pairs[expected].b == j);
                expected++;
            }
    assert_int_equal(count, expected);
    test_free(faces_a);
    test_free(faces_b);
}

/* Returns how many pairs there are. */
static int assert_agreement(const model *a, urto_pose3 pose_a, const model *b, urto_pose3 pose_b) {
    urto_mesh *mesh_a = build(REPORTED, a), *mesh_b = build(REPORTED, b);
    assert_int_equal(urto_mesh_face_count(mesh_a), a->face_count);
    int count = urto_meshes_overlapping_faces(mesh_a, pose_a, mesh_b, pose_b, pairs, MOST_PAIRS);
    assert_in_range(count, 0, MOST_PAIRS);
    assert_all_pairs(a, pose_a, b, pose_b, count);
    assert_int_equal(urto_meshes_overlap(mesh_a, pose_a, mesh_b, pose_b), count > 0);
    assert_int_equal(urto_meshes_overlapping_faces(mesh_b, pose_b, mesh_a, pose_a, NULL, 0), count);
    int few = count / 3;
    first_pairs[few].a = -1;
    assert_int_equal(
        urto_meshes_overlapping_faces(mesh_a, pose_a, mesh_b, pose_b, first_pairs, few), count);
    assert_memory_equal(first_pairs, pairs, (size_t)few * sizeof *pairs);
    assert_int_equal(first_pairs[few].a, -1);
    urto_mesh_destroy(mesh_a);
    urto_mesh_destroy(mesh_b);
    return count;
}

/* Loose triangles, some of them without area. */
static void make_soup(generator *source, int face_count, model *m) {
    m->face_count = face_count;
    m->vertex_count = 3 * face_count;
    for (int i = 0; i < m->vertex_count; i++) {
        urto_vec3 start = i % 3 == 0 ? random_vec3(source, 1) : m->vertices[i - 1];
        urto_vec3 step = random_vec3(source, 0.6f);
        m->vertices[i] = vec3(start.x + step.x, start.y + step.y, start.z + step.z);
        m->indices[i] = i % 3 > 0 && random_one_in(source, 20) ? i - 1 : i;
    }
}

/* Squares of side 1 / 8 in the plane z = 0. */
static void make_sheet(int cells, model *m) {
    int side = cells + 1;
    m->vertex_count = side * side;
    m->face_count = 2 * cells * cells;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            m->vertices[row * side + column] = vec3((float)column / 8, (float)row / 8, 0);
    const int steps[6] = {0, 1, side, 1, side + 1, side};
    for (int i = 0; i < 3 * m->face_count; i++)
        m->indices[i] = i / 6 / cells * side + i / 6 % cells + steps[i % 6];
}

TEST(meshes_agree_with_a_test_of_all_face_pairs) {
    generator source = {1};
    int apart = 0, total = 0;
    for (int trial = 0; trial < 200; trial++) {
        make_soup(&source, 1 + trial, &models[0]);
        make_soup(&source, 1 + random_index(&source, 100), &models[1]);
        urto_pose3 pose = random_pose3(&source, trial % 2 ? 1 : 2.5f);
        int count = assert_agreement(&models[0], pose, &models[1], random_pose3(&source, 1));
        apart += count == 0;
        total += count;
    }
    assert_between(apart, 10, 200);
    assert_between(total, 1000, HUGE_VAL);
}

TEST(faces_that_meet_only_through_rounding_are_found) {
    generator source = {2};
    make_sheet(5, &models[0]);
    make_sheet(5, &models[1]);
    int total = 0;
    for (int trial = 0; trial < 120; trial++) {
        const float reaches[] = {0, 1, 1000, 1e6f};
        urto_pose3 pose = random_pose3(&source, reaches[trial % 4]);
        float lift = random_between(&source, 0, 3e-8f) * (1 + reaches[trial % 4]);
        for (int i = 0; i < models[1].vertex_count; i++)
            models[1].vertices[i].z = lift;
        total += assert_agreement(&models[0], pose, &models[1], pose);
    }
    assert_true(total > 1000);
}

TEST(sheets_in_one_plane_meet_where_they_touch) {
    make_sheet(8, &models[0]);
    assert_true(assert_agreement(&models[0], STILL, &models[0], STILL) > models[0].face_count);
    assert_int_equal(assert_agreement(&models[0], STILL, &models[0], urto_pose3_at(vec3(1, 1, 0))),
                     1);
    assert_int_equal(
        assert_agreement(&models[0], STILL, &models[0], urto_pose3_at(vec3(0, 0, 1e-40f))), 0);
}

typedef struct shared_test {
    const urto_mesh *mesh;
    urto_pose3 pose;
    int total;
} shared_test;

static void *count_pairs(void *argument) {
    shared_test *test = argument;
    for (int i = 0; i < 5; i++)
        test->total +=
            urto_meshes_overlapping_faces(test->mesh, STILL, test->mesh, test->pose, NULL, 0);
    return NULL;
}

TEST(threads_share_a_mesh_and_a_test_allocates_nothing) {
    generator source = {3};
    make_soup(&source, 300, &models[0]);
    ledger accounts;
    urto_mesh *mesh =
        build(&(urto_context){open_ledger(&accounts), collect_report, NULL}, &models[0]);
    int requests = accounts.requests;
    shared_test alone = {mesh, random_pose3(&source, 0.2f), 0}, tests[2] = {alone, alone};
    count_pairs(&alone);
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, count_pairs, &tests[i]), 0);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_int_equal(tests[i].total, alone.total);
    }
    assert_true(alone.total > 0);
    assert_int_equal(accounts.requests, requests);
    urto_mesh_destroy(mesh);
}

TEST(a_mesh_is_enclosed_without_its_unused_vertices) {
    make_sheet(8, &models[0]);
    models[0].vertices[models[0].vertex_count++] = vec3(50, 50, 50);
    urto_mesh *mesh = build(REPORTED, &models[0]);
    urto_volume volume;
    assert_ok(urto_mesh_enclosing_volume(mesh, URTO_VOLUME_SPHERE, &volume));
    assert_near(volume.radius, sqrt(0.5), 1e-7);
    assert_ok(urto_mesh_enclosing_volume(mesh, URTO_VOLUME_ALIGNED_BOX, &volume));
    assert_exactly(triple_distance(triple_of(volume.b), (triple){1, 1, 0}), 0);
    assert_ok(urto_mesh_enclosing_volume(mesh, URTO_VOLUME_ORIENTED_BOX, &volume));
    assert_exactly(triple_distance(triple_of(volume.b), (triple){0.5, 0.5, 0}), 0);
    urto_mesh_destroy(mesh);
}

TEST(bad_meshes_and_poses_are_refused) {
    const urto_status bad = URTO_ERROR_ARGUMENT;
    const urto_vec3 vertices[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {NAN, 0, 0}};
    const int indices[] = {0, 1, 2, 0, -1, 2};
    assert_fails(!urto_mesh_create(REPORTED, NULL, 3, indices, 1), bad, "vertices");
    assert_fails(!urto_mesh_create(REPORTED, vertices, 4, indices, 1), bad, "vertices[3].x");
    assert_fails(!urto_mesh_create(REPORTED, vertices, 2, indices, 1), bad, "indices[2]");
    assert_fails(!urto_mesh_create(REPORTED, vertices, 3, indices, 2), bad, "indices[4]");
    assert_fails(!urto_mesh_create(REPORTED, vertices, 3, NULL, 1), bad, "indices");
    assert_fails(!urto_mesh_create(REPORTED, vertices, 3, indices, 0), bad, "face_count");
    assert_fails(!urto_mesh_create(REPORTED, vertices, 3, indices, URTO_MAX_FACES + 1),
                 URTO_ERROR_LIMIT, "face_count");
    urto_mesh *mesh = urto_mesh_create(REPORTED, vertices, 3, indices, 1);
    const urto_pose3 zeros = {{0, 0, 0}, {0, 0, 0, 0}}, lost = urto_pose3_at(vertices[3]);
    assert_fails(!urto_meshes_overlap(mesh, zeros, mesh, STILL), bad, "pose_a.rotation");
    assert_fails(!urto_meshes_overlap(mesh, STILL, mesh, lost), bad, "pose_b.position.x");
    assert_fails(!urto_meshes_overlap(NULL, STILL, mesh, STILL), bad, "a is");
    assert_fails(urto_meshes_overlapping_faces(mesh, STILL, NULL, STILL, NULL, 0) == -1, bad,
                 "b is");
    assert_fails(urto_meshes_overlapping_faces(mesh, STILL, mesh, STILL, NULL, 1) == -1, bad,
                 "pairs");
    urto_mesh_destroy(mesh);
    expect_reports_on_standard_error();
    assert_fails(urto_mesh_face_count(NULL) == 0, bad, "mesh");
    assert_refused(urto_mesh_enclosing_volume(NULL, URTO_VOLUME_SPHERE, NULL), bad, "mesh");
}

TEST(a_search_that_needs_too_many_comparisons_is_refused) {
    make_sheet(8, &models[0]);
    urto_mesh *mesh = build(REPORTED, &models[0]);
    assert_int_equal(count_pairs_within(mesh, 100), -1);
    assert_int_equal(claim_reports(URTO_ERROR_LIMIT), 1);
    assert_true(count_pairs_within(mesh, 100000) > 0);
    urto_mesh_destroy(mesh);
}

TEST(a_mesh_that_runs_out_of_memory_is_reported_and_leaks_nothing) {
    make_sheet(3, &models[0]);
    for (int failing = 1, is_made = 0; !is_made; failing++) {
        ledger accounts;
        urto_context context = {open_ledger(&accounts), collect_report, NULL};
        accounts.failing_request = failing;
        urto_mesh *mesh = build(&context, &models[0]);
        is_made = mesh != NULL;
        assert_int_equal(is_made, accounts.requests < failing);
        assert_int_equal(claim_reports(URTO_ERROR_MEMORY), !is_made);
        urto_mesh_destroy(mesh);
        assert_true(ledger_is_settled(&accounts));
    }
}

/* Only the v and f lines of triangles. */
static void read_obj(const char *name, model *m) {
    FILE *file = open_data("meshes", name, ".obj");
    m->vertex_count = m->face_count = 0;
    for (char tag; fscanf(file, " %c", &tag) == 1;) {
        double values[3];
        for (int i = 0; i < 3; i++)
            values[i] = read_number(file);
        assert_true(m->vertex_count < COUNT_OF(m->vertices) && m->face_count < MOST_FACES);
        if (tag == 'v') {
            m->vertices[m->vertex_count++] =
                vec3((float)values[0], (float)values[1], (float)values[2]);
            continue;
        }
        for (int i = 0; i < 3; i++)
            m->indices[3 * m->face_count + i] = (int)values[i] - 1;
        m->face_count++;
    }
    fclose(file);
}

TEST(the_outside_meshes_agree_with_a_test_of_all_face_pairs) {
    const char *names[] = {"spot", "fish", "chair"};
    for (int i = 0; i < COUNT_OF(names); i++)
        read_obj(names[i], &models[i]);
    generator source = {4};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const model *a = &models[i], *b = &models[(i + 1) % COUNT_OF(names)];
        urto_pose3 shared = random_pose3(&source, 100);
        assert_true(assert_agreement(a, shared, a, shared) > a->face_count);
        int total = 0;
        for (int trial = 0; trial < 4; trial++) {
            urto_pose3 pose = random_pose3(&source, 0.2f * (float)trial);
            total += assert_agreement(a, pose, b, random_pose3(&source, 0.1f));
        }
        assert_true(total > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(meshes_agree_with_a_test_of_all_face_pairs),
        RULE(faces_that_meet_only_through_rounding_are_found),
        RULE(sheets_in_one_plane_meet_where_they_touch),
        RULE(threads_share_a_mesh_and_a_test_allocates_nothing),
        RULE(a_mesh_is_enclosed_without_its_unused_vertices),
        RULE(bad_meshes_and_poses_are_refused),
        RULE(a_search_that_needs_too_many_comparisons_is_refused),
        RULE(a_mesh_that_runs_out_of_memory_is_reported_and_leaks_nothing),
        RULE(the_outside_meshes_agree_with_a_test_of_all_face_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
