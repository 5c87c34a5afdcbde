#include "tests/hashes/track_digest.h"

#include "engine/base/hash.h"

#define SEEDS 4
#define MOST_BRIDGES 64

static void add_points(uint64_t *hash, const urto_vec3 *points, int count) {
    for (int i = 0; i < count; i++) {
        mix_floats(hash, points[i].x, points[i].y);
        mix_floats(hash, points[i].z, 0);
    }
}

static void add_bridges(uint64_t *hash, const urto_track *track) {
    urto_bridge bridges[MOST_BRIDGES];
    int count = min_int(urto_track_bridges(track, bridges, MOST_BRIDGES), MOST_BRIDGES);
    for (int i = 0; i < count; i++) {
        mix_vector(hash, bridges[i].point);
        mix_floats(hash, bridges[i].over.from, bridges[i].over.to);
        mix_floats(hash, bridges[i].under.from, bridges[i].under.to);
        mix_floats(hash, bridges[i].over_height, bridges[i].under_height);
    }
}

void add_track(track_digest *digest, const urto_track *track) {
    const urto_spline *spline = urto_track_spline(track);
    for (int i = 0; i < urto_spline_curve_count(spline); i++) {
        add_points(&digest->layout, urto_spline_curve(spline, i).points3, 3);
    }
    const urto_strip *strip = urto_track_strip(track);
    add_points(&digest->mesh, strip->vertices, strip->vertex_count);
    add_points(&digest->mesh, strip->normals, strip->vertex_count);
    add_bridges(&digest->mesh, track);
    urto_station station = urto_track_station(track, urto_track_length(track) / 3);
    mix_floats(&digest->mesh, station.heading, station.curvature);
    mix_floats(&digest->mesh, station.height, station.slope);
}

track_digest digest_sample_tracks(const urto_context *context) {
    /* seed, length, curviness, max_turn, width, resolution, clearance, max_slope */
    static const urto_track_def samples[] = {
        {0, 3000, 0.5f, 3.14159265f, 12, 2, 5, 0.12f},
        {UINT64_C(1) << 63, 20000, 1, 5, 12, 12, 5, 0.04f},
        {100, 200, 0.8f, 2, 6, 0.5f, 2.5f, 0.3f},
        {200, 50000, 0, 0.3f, 160, 40, 64, 0.2f},
        {300, 6000, 1, 3, 10, 5, 5, 0},
    };
    track_digest digest = {0};
    for (size_t i = 0; i < sizeof samples / sizeof samples[0]; i++) {
        for (urto_track_def def = samples[i]; def.seed < samples[i].seed + SEEDS; def.seed++) {
            urto_track *track = urto_track_create(context, &def);
            if (track) {
                add_track(&digest, track);
            }
            urto_track_destroy(track);
        }
    }
    return digest;
}
