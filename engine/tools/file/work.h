/* A save or a load in progress. */
#ifndef URTO_TOOLS_FILE_WORK_H
#define URTO_TOOLS_FILE_WORK_H

#include "engine/world/held_report.h"

typedef struct saving {
    const scene *s;
    key_array colliders; /* the low half of each is an index; oldest first */
    bool starved;
} saving;

#define ADD_ROW(save, rows, row)                                                                   \
    (RESERVE_MORE((save)->s->allocator, rows, 1) ? (void)PUSH(rows, row)                           \
                                                 : (void)((save)->starved = true))

/* The last end of a list, from which `previous` leads to the first; or NONE. */
static inline int last_end(end_list list, const link_array *links) {
    int end = list.first;
    while (end != NONE && links->items[end].next != NONE)
        end = links->items[end].next;
    return end;
}

static inline void move_to_front(end_list *list, link_array *links, int end) {
    list_remove(list, links, end);
    list_add(list, links, end);
}

/* Both its call and its world report to `held`, so that public calls can check what was read. */
typedef struct loading {
    call c;
    urto_world *world;
    scene *s;
    held_report held;
    const char *table; /* where it has got to, for the report; or NULL */
    int row;           /* or NONE */
    int_array slots;   /* scratch */
} loading;

static inline void note_place(loading *load, const char *name, int row) {
    load->table = name;
    load->row = row;
}

/* Returns false from the function that it is in, unless `statement` holds for every `row` of a
 * table. A failure that gives no cause of its own is reported as a mismatch. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `name` names a member. */
#define REQUIRE_OF_ROWS(load, part, name, statement)                                               \
    for (int row = 0; row < (part)->name.count; row++)                                             \
        if (note_place(load, #name, row), !(statement))                                            \
    return false
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool refuse_as_damaged(loading *load, const char *cause) {
    urto_refuse(&load->c, URTO_ERROR_FORMAT, "%s", cause);
    return false;
}
static inline bool has_room(loading *load, bool was_reserved) {
    if (!was_reserved)
        refuse_for_memory(&load->c);
    return was_reserved;
}

/* That `load->slots` holds each number below its count once. */
bool urto_check_slots(loading *load);

/* Simulation and urto_world_shift_origin can pass the limits on input. What is read is checked as
 * if it were at them, and then put back. */
static inline float within_limits(float value) {
    return clamp_float(value, -URTO_MAX_LENGTH, URTO_MAX_LENGTH);
}
static inline vec2 point_within_limits(vec2 point) {
    return (vec2){within_limits(point.x), within_limits(point.y)};
}

#endif
