/* What the generator promises, checked from the mesh alone; and that the check can fail. */
#include "tests/engine/racing/inspector.h"
#include "tests/engine/racing/orders.h"
#include "tests/support/fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static road_mesh copy_mesh(const urto_track *track) {
    const urto_strip *road = urto_track_strip(track);
    size_t index_bytes = 3 * (size_t)road->triangle_count * sizeof(int);
    road_mesh mesh = {malloc((size_t)road->vertex_count * sizeof(point3)), malloc(index_bytes),
                      road->vertex_count, road->triangle_count};
    if (!mesh.vertices || !mesh.indices)
        abort();
    for (int i = 0; i < road->vertex_count; i++) {
        urto_vec3 v = road->vertices[i];
        mesh.vertices[i] = (point3){(double)v.x, (double)v.y, (double)v.z};
    }
    memcpy(mesh.indices, road->indices, index_bytes);
    return mesh;
}

typedef void spoiler(road_mesh *mesh);

static road_report inspect_track(const urto_track_def *def, spoiler *spoil) {
    urto_track *track = urto_track_create(NULL, def);
    assert_non_null(track);
    road_mesh mesh = copy_mesh(track);
    urto_track_destroy(track);
    if (spoil)
        spoil(&mesh);
    road_report report =
        inspect_road(&mesh, (road_order){(double)def->length, (double)def->width,
                                         (double)def->clearance, (double)def->max_slope});
    free(mesh.vertices);
    free(mesh.indices);
    return report;
}

static bool is_sound(const urto_track_def *def, road_report report) {
    if (report.faults)
        print_error("faults %#x: seed %d, length %.9g, curviness %.9g, max_turn %.9g, width %.9g, "
                    "resolution %.9g, clearance %.9g, max_slope %.9g gave length %g, slope %g, "
                    "clearance %g\n",
                    report.faults, (int)def->seed, (double)def->length, (double)def->curviness,
                    (double)def->max_turn, (double)def->width, (double)def->resolution,
                    (double)def->clearance, (double)def->max_slope, report.length, report.steepest,
                    report.least_clearance);
    return report.faults == 0;
}

TEST(tracks_of_all_sorts_are_closed_smooth_unfolded_clear_and_as_ordered) {
    int sound = 0, bridged = 0;
    double worst_length = 0;
    for (int seed = 0; seed < INSPECTED_TRACKS; seed++) {
        urto_track_def def = any_track(seed);
        road_report report = inspect_track(&def, NULL);
        sound += is_sound(&def, report);
        bridged += report.has_bridge;
        worst_length = fmax(worst_length, fabs(report.length / (double)def.length - 1));
    }
    print_message("%d of %d have a bridge; lengths are within %.2f%%\n", bridged, INSPECTED_TRACKS,
                  100 * worst_length);
    assert_int_equal(sound, INSPECTED_TRACKS);
    assert_between(bridged, 0.1 * INSPECTED_TRACKS, INSPECTED_TRACKS);
}

TEST(a_third_of_long_curvy_tracks_have_a_bridge) {
    const int count = 150;
    int bridged = 0;
    for (int seed = INSPECTED_TRACKS; seed < INSPECTED_TRACKS + count; seed++) {
        urto_track_def def = urto_track_defaults();
        def.seed = (uint64_t)seed;
        def.length = 3000 + 1000 * (float)(seed % 3);
        def.curviness = 0.7f + 0.1f * (float)(seed % 4) - 1e-6f;
        road_report report = inspect_track(&def, NULL);
        assert_true(is_sound(&def, report));
        bridged += report.has_bridge;
    }
    print_message("%d of %d have a bridge\n", bridged, count);
    assert_between(3 * bridged, count, 3 * count);
}

static void add_verges(road_mesh *mesh) {
    const double verge = (double)URTO_TRACK_VERGE;
    for (point3 *row = mesh->vertices; row < mesh->vertices + mesh->vertex_count; row += 2) {
        point3 across = from_to(row[0], row[1]);
        row[0] = (point3){row[0].x - verge * across.x, row[0].y - verge * across.y, row[0].z};
        row[1] = (point3){row[1].x + verge * across.x, row[1].y + verge * across.y, row[1].z};
    }
}

/* Walls stand on the verges, so one that reached another stretch would block it. */
TEST(verges_have_their_clearance_too) {
    for (int seed = 0; seed < 150; seed++) {
        urto_track_def def = any_track(seed);
        def.curviness = 1;
        assert_int_equal(inspect_track(&def, add_verges).faults & ROAD_LACKS_CLEARANCE, 0);
    }
}

static void stretch(road_mesh *mesh, point3 factors) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        point3 *v = &mesh->vertices[i];
        *v = (point3){v->x * factors.x, v->y * factors.y, v->z * factors.z};
    }
}

/* The first vertex of a row half way round. */
static point3 *middle_row(road_mesh *mesh) {
    return &mesh->vertices[2 * (ptrdiff_t)(mesh->vertex_count / 4)];
}

static void drop_a_triangle(road_mesh *mesh) { mesh->triangle_count--; }
static void cover_half_a_step_twice(road_mesh *mesh) {
    memcpy(mesh->indices + 3, mesh->indices, 3 * sizeof(int));
}
static void part_the_ends(road_mesh *mesh) { mesh->vertices[mesh->vertex_count - 1].x -= 0.01; }
static void lift_the_end(road_mesh *mesh) { mesh->vertices[mesh->vertex_count - 1].z += 0.01; }
static void enlarge(road_mesh *mesh) { stretch(mesh, (point3){1.11, 1.11, 1}); }
static void shrink(road_mesh *mesh) { stretch(mesh, (point3){0.9, 0.9, 1}); }
static void tighten(road_mesh *mesh) { stretch(mesh, (point3){0.5, 0.5, 1}); }
static void lower_the_bridges(road_mesh *mesh) { stretch(mesh, (point3){1, 1, 0.9}); }
static void flatten(road_mesh *mesh) { stretch(mesh, (point3){1, 1, 0}); }
static void steepen(road_mesh *mesh) { stretch(mesh, (point3){1, 1, 3}); }

static void kink_the_start(road_mesh *mesh) {
    for (int i = 2; i < 40; i++)
        mesh->vertices[i].y += 0.005 * mesh->vertices[i].x * (40 - i) / 40;
}

static void kink_the_middle(road_mesh *mesh) {
    point3 *row = middle_row(mesh), across = from_to(row[0], row[1]);
    for (int side = 0; side < 2; side++) {
        row[side].x += 0.01 * across.x;
        row[side].y += 0.01 * across.y;
    }
}

static void make_a_bump(road_mesh *mesh) {
    middle_row(mesh)[0].z += 0.08;
    middle_row(mesh)[1].z += 0.08;
}

static void fold_an_edge(road_mesh *mesh) {
    point3 *row = middle_row(mesh), first = row[0];
    row[0] = row[2];
    row[2] = first;
}

TEST(the_inspector_finds_each_kind_of_fault) {
    const struct {
        spoiler *spoil;
        unsigned fault;
    } cases[] = {
        {drop_a_triangle, ROAD_IS_OPEN}, {cover_half_a_step_twice, ROAD_IS_OPEN},
        {part_the_ends, ROAD_IS_OPEN},   {kink_the_start, ROAD_KINKS},
        {kink_the_middle, ROAD_KINKS},   {lift_the_end, ROAD_CREASES},
        {make_a_bump, ROAD_CREASES},     {enlarge, ROAD_MISSES_LENGTH},
        {shrink, ROAD_MISSES_LENGTH},    {fold_an_edge, ROAD_FOLDS},
        {steepen, ROAD_IS_STEEP},        {lower_the_bridges, ROAD_LACKS_CLEARANCE},
        {flatten, ROAD_LACKS_CLEARANCE}, {tighten, ROAD_IS_TIGHT},
    };
    urto_track_def def = bridged_track();
    road_report intact = inspect_track(&def, NULL);
    assert_true(is_sound(&def, intact) && intact.has_bridge);
    for (int i = 0; i < COUNT_OF(cases); i++)
        if (!(inspect_track(&def, cases[i].spoil).faults & cases[i].fault))
            fail_msg("case %d went unnoticed", i);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(tracks_of_all_sorts_are_closed_smooth_unfolded_clear_and_as_ordered),
        RULE(a_third_of_long_curvy_tracks_have_a_bridge),
        RULE(verges_have_their_clearance_too),
        RULE(the_inspector_finds_each_kind_of_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
