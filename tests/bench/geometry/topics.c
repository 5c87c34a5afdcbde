#include "tests/bench/geometry/topics.h"

#include "tests/bench/geometry/race.h"

const geometry_topic geometry_topics[GEOMETRY_TOPICS] = {
    {"outlines", measure_outlines}, {"tiles", measure_tile_maps}, {"masks", measure_masks},
    {"rays", measure_rays},         {"tracks", measure_tracks},
};

bool compare_geometry(const options *chosen) {
    report table = open_report(chosen);
    for (int i = 0; i < GEOMETRY_TOPICS; i++) {
        if (chosen->topics[i]) {
            geometry_topics[i].measure(&table);
        }
    }
    return !table.any_wrong;
}
