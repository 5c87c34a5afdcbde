/* The `track` scene's state and assets, and how they are drawn. */
#ifndef VIEWER_SCENES_RACING_VENUE_H
#define VIEWER_SCENES_RACING_VENUE_H

#include "viewer/scenes/racing/race.h"
#include "viewer/scenes/scene.h"

#define DECK_END 6.5f /* how far past a bridge its upper road is drawn as a deck */

enum {
    VENUE_MOST_SKIDS = 160,
    VENUE_MOST_BRIDGES = 256,
    VENUE_MOST_TREES = 900,
};

/* Where a rear axle slid in one step. */
typedef struct skid {
    urto_pose pose;
    float length;
    int mark;
} skid;

typedef struct race_day {
    race contest;
    bool player_drives;
    urto_vec2 lead; /* of the camera, ahead of the player */
    skid skids[VENUE_MOST_SKIDS];
    int skids_made;
} race_day;

typedef struct tree {
    urto_vec2 at;
    float radius;
} tree;

typedef struct venue {
    urto_track *track;
    course route;
    float width, lowest, highest;
    viewer_region extent;
    urto_pose grid[RACE_MOST_CARS];
    urto_bridge bridges[VENUE_MOST_BRIDGES];
    urto_vec2 signs[VENUE_MOST_BRIDGES]; /* where their heights are written */
    int bridge_count;
    tree trees[VENUE_MOST_TREES];
    int tree_count;
} venue;

/* From its track and route: the extent, the bridges and the trees. */
void venue_survey(venue *self);
/* From the start line, within one lap. */
float venue_distance(const venue *self, int mark);
/* Whether a mark is on a bridge's upper road, or near enough that a car there reaches it. */
bool venue_is_on_deck(const venue *self, int mark);
/* The road's colour, which is lighter where it is higher. */
urto_color venue_shade(const venue *self, float height);

void venue_draw_country(const venue *self, viewer_sketch *sketch);
void venue_draw_road(const venue *self, viewer_sketch *sketch);
void venue_draw_decks(const venue *self, viewer_sketch *sketch);
void venue_draw_line(const venue *self, viewer_sketch *sketch);

urto_color venue_livery(int index);
const char *venue_car_name(int index);
/* Those that are on decks, or all the others. */
void venue_draw_cars(const viewer_scene *scene, viewer_sketch *sketch, bool on_decks);
/* The outlines of those that a deck may hide. */
void venue_draw_hidden_cars(const viewer_scene *scene, viewer_sketch *sketch);

void venue_draw_labels(const viewer_scene *scene, viewer_sketch *sketch);
void venue_draw_map(const viewer_scene *scene, viewer_sketch *sketch);
void venue_draw_profile(const viewer_scene *scene, viewer_sketch *sketch);

/* A rectangle about a point of a pose's own frame. */
void venue_corners(urto_pose pose, urto_vec2 center, urto_vec2 size, urto_vec2 corners[4]);
void venue_fill(viewer_sketch *sketch, urto_pose pose, urto_vec2 center, urto_vec2 size,
                urto_color color);

#endif
