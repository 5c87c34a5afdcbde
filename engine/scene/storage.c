/* A scene's memory. */
#include "engine/scene/bodies.h"
#include "engine/scene/component.h"

#include <string.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument names a member. */
#define TREE_FIELDS(name)                                                                          \
    ARRAY_FIELD(name.nodes), ARRAY_FIELD(name.places), ARRAY_FIELD(name.entries),                  \
        ARRAY_FIELD(name.keys)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Every array in a scene but those of components. All else is plain data. */
static const array_field own_fields[] = {
    ARRAY_FIELD(links.states),
    ARRAY_FIELD(links.nodes),
    ARRAY_FIELD(links.contacts),
    ARRAY_FIELD(links.reports),
    ARRAY_FIELD(links.terms),
    ARRAY_FIELD(links.contact_nodes),
    ARRAY_FIELD(links.active),
    ARRAY_FIELD(links.islands),
    SET_FIELDS(links.awake_bodies),
    SET_FIELDS(links.awake_islands),
    ARRAY_FIELD(bodies),
    SET_FIELDS(nudged),
    SET_FIELDS(steered),
    ARRAY_FIELD(colliders),
    ARRAY_FIELD(ignored),
    ARRAY_FIELD(shapes),
    ARRAY_FIELD(corners.memory),
    ARRAY_FIELD(tables.memory),
    ARRAY_FIELD(pieces),
    ARRAY_FIELD(piece_states),
    ARRAY_FIELD(piece_sources),
    SET_FIELDS(edited),
    TREE_FIELDS(awake_tree),
    TREE_FIELDS(resting_tree),
    ARRAY_FIELD(pairs),
    ARRAY_FIELD(pair_links),
    ARRAY_FIELD(awake_pairs[CIRCLE_CIRCLE]),
    ARRAY_FIELD(awake_pairs[BOX_CIRCLE]),
    ARRAY_FIELD(awake_pairs[BOX_BOX]),
    ARRAY_FIELD(awake_pairs[POLYGON_BOX]),
    ARRAY_FIELD(awake_pairs[POLYGON_POLYGON]),
    ARRAY_FIELD(awake_pairs[LARGE_POLYGON]),
    SET_FIELDS(swept_pairs),
    SET_FIELDS(filtered_pairs),
    ARRAY_FIELD(listeners),
    SET_FIELDS(newly_heard),
    ARRAY_FIELD(meetings),
    ARRAY_FIELD(meeting_links),
    SET_FIELDS(changed_meetings),
    ARRAY_FIELD(events),
    ARRAY_FIELD(moved),
    SET_FIELDS(moved_bodies),
};

enum {
    OWN_FIELD_COUNT = sizeof own_fields / sizeof *own_fields,
    MOST_FIELDS = 2 * OWN_FIELD_COUNT,
};

static int list_fields(array_field fields[MOST_FIELDS]) {
    int count = OWN_FIELD_COUNT;
    memcpy(fields, own_fields, sizeof own_fields);
    for (int index = 0; index < COMPONENT_COUNT; index++) {
        const component *kind = component_at(index);
        assert(count + kind->field_count <= MOST_FIELDS);
        for (int i = 0; i < kind->field_count; i++)
            fields[count++] = kind->fields[i];
    }
    return count;
}

static any_array array_in(const scene *s, array_field field) {
    any_array array;
    memcpy(&array, (const char *)s + field.offset, sizeof array);
    return array;
}

bool urto_scene_reserve_bodies(scene *s, int count) {
    return RESERVE(s->allocator, s->bodies, count) &&
           urto_graph_reserve_bodies(s->allocator, &s->links, count) &&
           set_reserve(s->allocator, &s->nudged, count) &&
           set_reserve(s->allocator, &s->steered, count) &&
           set_reserve(s->allocator, &s->moved_bodies, count);
}

bool urto_scene_reserve_colliders(scene *s, int count) {
    return RESERVE(s->allocator, s->colliders, count) && RESERVE(s->allocator, s->shapes, count) &&
           set_reserve(s->allocator, &s->newly_heard, count);
}

bool urto_scene_reserve_pieces(scene *s, int count, int on_bodies) {
    return RESERVE(s->allocator, s->pieces, count) &&
           RESERVE(s->allocator, s->piece_states, count) &&
           RESERVE(s->allocator, s->piece_sources, count) &&
           set_reserve(s->allocator, &s->edited, count) &&
           urto_tree_reserve(s->allocator, &s->resting_tree, count, count) &&
           urto_tree_reserve(s->allocator, &s->awake_tree, on_bodies, count);
}

bool urto_scene_reserve_pairs(scene *s, int count) {
    for (int kind = 0; kind < PAIR_KINDS; kind++)
        if (!RESERVE(s->allocator, s->awake_pairs[kind], count))
            return false;
    return RESERVE(s->allocator, s->pairs, count) &&
           RESERVE(s->allocator, s->pair_links, 2 * count) &&
           set_reserve(s->allocator, &s->swept_pairs, count) &&
           set_reserve(s->allocator, &s->filtered_pairs, count) &&
           urto_graph_reserve_contacts(s->allocator, &s->links, count);
}

bool urto_scene_reserve_meetings(scene *s, int count) {
    return RESERVE(s->allocator, s->meetings, count) &&
           RESERVE(s->allocator, s->meeting_links, 2 * count) &&
           set_reserve(s->allocator, &s->changed_meetings, count);
}

bool urto_scene_init(scene *s, const urto_allocator *allocator, const scene_settings *settings) {
    *s = (scene){
        .allocator = allocator,
        .settings = *settings,
        .tolerance = tolerances_for(settings->units_per_meter),
        .clock.interpolation = 1,
        .layers = {.named_count = 1, .names[0] = "Default"},
        .links = {.first_free_island = NONE, .changed = true},
        .first_free_body = NONE,
        .first_free_collider = NONE,
        .corners = urto_empty_pool(),
        .tables = urto_empty_pool(),
        .first_free_piece = NONE,
        .awake_tree = EMPTY_TREE,
        .resting_tree = EMPTY_TREE,
        .first_free_pair = NONE,
        .first_free_listener = NONE,
        .world_listener = NONE,
        .first_free_meeting = NONE,
    };
    for (int layer = 0; layer < URTO_MAX_LAYERS; layer++)
        s->layers.collides[layer] = UINT64_MAX;
    TELL_COMPONENTS(init, s);

    if (urto_bodies_add(s, &(urto_body_def){.type = URTO_STATIC, .enabled = true}) != GROUND)
        return false;
    s->body_count = 0;
    return true;
}

void urto_scene_release(scene *s) {
    array_field fields[MOST_FIELDS];
    int field_count = list_fields(fields);
    for (int field = 0; field < field_count; field++)
        urto_array_release(s->allocator, (char *)s + fields[field].offset, fields[field].item_size);
}

size_t urto_scene_memory(const scene *s) {
    array_field fields[MOST_FIELDS];
    int field_count = list_fields(fields);
    size_t bytes = 0;
    for (int field = 0; field < field_count; field++)
        bytes += (size_t)array_in(s, fields[field]).capacity * fields[field].item_size;
    return bytes;
}

static bool reserve_spare_room(scene *to, const scene *from) {
    for (int index = 0; index < COMPONENT_COUNT; index++)
        if (component_at(index)->reserve_like && !component_at(index)->reserve_like(to, from))
            return false;
    return urto_scene_reserve_bodies(to, from->bodies.count) &&
           urto_scene_reserve_colliders(to, from->colliders.count) &&
           urto_scene_reserve_pieces(to, from->pieces.count, from->body_piece_count) &&
           urto_scene_reserve_pairs(to, from->pairs.count) &&
           urto_scene_reserve_meetings(to, from->meetings.count);
}

bool urto_scene_copy(scene *to, const scene *from, bool runnable) {
    if (runnable && !reserve_spare_room(to, from))
        return false;
    array_field fields[MOST_FIELDS];
    int field_count = list_fields(fields);
    any_array arrays[MOST_FIELDS];
    for (int field = 0; field < field_count; field++) {
        void *array = (char *)to + fields[field].offset;
        if (!urto_array_grow(to->allocator, array, fields[field].item_size,
                             array_in(from, fields[field]).count))
            return false;
        arrays[field] = array_in(to, fields[field]);
    }

    const urto_allocator *allocator = to->allocator;
    struct dispatcher *caller = to->caller;
    urto_simd simd = to->simd;
    *to = *from;
    to->allocator = allocator;
    to->caller = caller;
    to->simd = simd;
    to->links.changed = true;
    for (int field = 0; field < field_count; field++) {
        any_array source = array_in(from, fields[field]);
        arrays[field].count = source.count;
        if (source.count > 0)
            memcpy(arrays[field].items, source.items,
                   (size_t)source.count * fields[field].item_size);
        memcpy((char *)to + fields[field].offset, &arrays[field], sizeof arrays[field]);
    }
    return true;
}
