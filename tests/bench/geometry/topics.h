/* The jobs of --geometry, by topic. */
#ifndef BENCH_TOPICS_H
#define BENCH_TOPICS_H

#include <stdbool.h>

#define GEOMETRY_TOPICS 5

struct options;
struct report;

typedef struct geometry_topic {
    const char *name;
    void (*measure)(struct report *table);
} geometry_topic;

void measure_outlines(struct report *table);
void measure_tile_maps(struct report *table);
void measure_masks(struct report *table);
void measure_rays(struct report *table);
void measure_tracks(struct report *table);

extern const geometry_topic geometry_topics[GEOMETRY_TOPICS];

/* Returns false if a result was wrong. A missed target is only printed. */
bool compare_geometry(const struct options *chosen);

#endif
