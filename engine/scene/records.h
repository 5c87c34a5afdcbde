/* The things in a scene. They name each other by index, never by pointer. */
#ifndef URTO_SCENE_RECORDS_H
#define URTO_SCENE_RECORDS_H

#include "colliders/shapes/convex.h"
#include "dynamics/contact.h"
#include "engine/base/links.h"
#include "engine/scene/elevations/store.h"
#include "urto/body.h"
#include "urto/collider.h"
#include "urto/event.h"
#include "urto/shape.h"

/* The static body, at the origin, that holds the colliders which have none. No handle names it. */
enum {
    GROUND = 0
};

/* Its motion is the body_state of the same index. */
typedef struct body_record {
    uint32_t generation; /* odd while it exists */
    urto_body_type type;
    bool enabled, kinematic_contacts;
    bool freeze_x, freeze_y, freeze_rotation;
    bool center_is_set, has_target_position, has_target_angle;
    int listener;       /* or NONE */
    int listener_count; /* its own and its colliders' */
    int first_collider; /* in a free body, the next free one */
    int last_collider, collider_count;
    void *user_data;
    uint64_t user_id;

    vec2 local_center;
    vec2 placed_origin;          /* the last position given, to be read back without rounding */
    float set_mass, set_inertia; /* 0 to follow the colliders */
    float mass, inertia;
    float gravity_scale, linear_drag, angular_drag, max_speed, max_spin;
    vec2 target_position;
    float target_angle;
    uint64_t drop_deadline; /* the step at which a drop through a platform is given up */
    uint64_t laid_to_rest;  /* 1 + the step count when the user last put it to sleep */
    body_level level;
} body_record;

typedef struct collider_record {
    /* The first cache line is all that making a pair needs. */
    _Alignas(CACHE_LINE) uint32_t generation; /* odd while it exists */
    int body;
    uint64_t include_layers, exclude_layers;
    int group;
    uint8_t layer;
    bool is_trigger, enabled, filter_contacts;
    int ignore_count;
    urto_material material;
    int listener; /* or NONE */
    end_list meetings;
    void *user_data;
    uint64_t user_id;
    uint64_t serial; /* the order of creation */

    int next; /* on its body; in a free collider, the next free one */
    int previous;
    int first_piece, piece_count;
    vec2 offset;
    float angle, density;
} collider_record;

_Static_assert(sizeof(collider_record) / CACHE_LINE == 2, "a collider is two cache lines");

/* What a collider's shape is made from, besides its tables. Nothing in it is scaled. */
typedef struct shape_settings {
    urto_shape kind;
    vec2 size; /* of a box, a capsule or a tile map's cell */
    float radius;
    vec2 scale;
    urto_edge_side solid_side;
    vec2 one_way;
    float one_way_slope;
    int columns; /* of a tile map */
} shape_settings;

/* It has the index of its collider. */
typedef struct shape_record {
    shape_settings settings;
    int tables; /* where they are in the pool, or NONE */
} shape_record;

/* What was done to a piece since the last step. Any edit has its pairs measured again. */
enum {
    EDIT_BOUNDS = 1, /* it may have new pairs */
    EDIT_RULES = 2,  /* its pairs may be forbidden, or behave differently */
};

/* A piece's traits. */
enum {
    PIECE_ABUTS = 1,     /* its collider may have other pieces, and so inner seams */
    PIECE_HAS_PARTS = 2, /* it is of a polygon, an edge or a tile map */
    PIECE_ONE_WAY = 4,
    PIECE_PLATFORM = 8, /* it is one-way, and not merely a one-sided edge */
    /* It is a whole polygon, and its faces are the user's edges from `first_edge` on, or back.
     * Naming a part then reads no tables, which is much of the cost of a ray. */
    PIECE_IS_RING = 16,
    PIECE_RUNS_BACK = 32,
    PIECE_IS_TRIGGER = 64,
};

/* A convex part of a collider. */
typedef struct piece {
    _Alignas(CACHE_LINE) transform local; /* from its body's centre of mass */
    int body, collider;
    end_list pairs;
    int next;                       /* in its collider; in a free piece, the next free one */
    uint32_t generation;            /* its collider's, so that a ray need not fetch that record */
    int first_corner, corner_count; /* of a polygon */
    float reach;                    /* of its core, from the centre of mass */
    float thickness;
    int material; /* its edge or tile kind, or NONE for its collider's */
    uint8_t kind; /* a convex_kind */
    uint8_t edits, traits, first_edge;
} piece;

_Static_assert(sizeof(piece) == CACHE_LINE, "a piece is one cache line");

/* How a piece lies in its collider, which a step seldom needs. */
typedef struct piece_source {
    transform frame; /* in its collider's */
    vec2 solid_side; /* of a one-way piece: a unit vector in its own frame */
    /* An edge's stretch; the first of a polygon piece's sides, and how many it has; or a tile
     * piece's first cell, and 256 times its rows plus its columns. */
    int part, span;
    int previous;    /* in its collider's list */
    uint64_t digest; /* of its shape, place and surface: an edit keeps a piece whose digest is the
                        same */
} piece_source;

/* What the narrow phase needs to know of a piece. */
typedef struct piece_state {
    _Alignas(16) transform frame;

    vec2 half;
    float radius;
    float thickness; /* FAR_APART unless its body is dynamic */

    /* Its forecast for the next step. */
    vec2 travel;
    float turn;
    float padding;

    bounds box; /* holds the forecast, with some slack if it is slow */
} piece_state;

_Static_assert(sizeof(piece_state) == 64, "its state is another");

typedef enum pair_kind {
    CIRCLE_CIRCLE,
    BOX_CIRCLE,
    BOX_BOX,
    POLYGON_BOX, /* or circle */
    POLYGON_POLYGON,
    LARGE_POLYGON, /* one has too many corners for lanes */
    PAIR_KINDS,
} pair_kind;

/* The flags of a pair's contact. */
enum {
    /* How the two colliders treat each other. */
    PAIR_MEETS = 1,
    PAIR_TRIGGER = 2,
    PAIR_PUSHES = 4,  /* both are solid, and one is dynamic */
    PAIR_SCENERY = 8, /* one is not dynamic */
    /* And how the two pieces do. */
    PAIR_SEAMED = 16,   /* they push, and one may have a face or corner that a neighbour covers */
    PAIR_SCREENED = 32, /* one is one-way, or has its contacts filtered */
    PAIR_RULES = 63 | CONTACT_HAS_TERMS,

    /* What the narrow phase last found. */
    PAIR_TOUCHING = 64,
    PAIR_SOLVING = 128, /* the solver has it */
    PAIR_SWEPT = 256,   /* it may meet in the next step, in a way that only a sweep can follow */
    PAIR_DROPPED = 512, /* its body was told to drop through */
};

/* Two pieces that may meet, and whose boxes overlap. It has the contact of the same index. */
typedef struct pair {
    int pieces[2];   /* NONE in a free pair */
    int awake_place; /* or NONE; in a free pair, the next free one */
    int meeting;     /* NONE unless it touches and someone listens */
    int next_touch, previous_touch;
    pair_kind kind;
    uint32_t blow_due; /* the step after one that it ended in touch with no push, or 0 */
} pair;

typedef struct pair_entry {
    int pair, pieces[2];
} pair_entry;

typedef ARRAY_OF(pair_entry) pair_list;

/* Who may hear of a meeting, in the order that they do. The record is the polled array. */
typedef enum audience {
    THE_OBSERVER,
    FIRST_COLLIDER,
    SECOND_COLLIDER,
    FIRST_BODY,
    SECOND_BODY,
    THE_RECORD,
    THE_WORLD,
    AUDIENCES,
} audience;

/* Two colliders from their Enter to their Exit. It exists only while someone may be listening. */
typedef struct meeting {
    int colliders[2]; /* the first is the world's `self`; NONE in a free meeting */
    int first_touch;  /* of its touching pairs; in a free meeting, the next free one */
    int first_strike; /* scratch */
    float time;       /* when in the step it was found touching */
    vec2 point;       /* and where */
    uint8_t entered;  /* bits: the audiences that are owed an Exit */
    uint8_t just_entered;
    bool is_trigger;
    bool is_open;  /* between its first Enter and its Exit */
    bool is_known; /* it is open to the game, and not only to the observer */
    bool was_first;
} meeting;

typedef union listener {
    urto_callbacks callbacks;
    int next_free;
} listener;

#endif
