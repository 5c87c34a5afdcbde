/* Things get the handles that they had by being made in the usual way, from free lists that were
 * laid out for them. */
#include "engine/base/sort.h"
#include "engine/scene/joints/joints.h"
#include "engine/tools/file/lasting/lasting.h"

bool urto_check_slots(loading *load) {
    int count = load->slots.count;
    if (!has_room(load, RESERVE(load->s->allocator, load->slots, 2 * count)))
        return false;
    int *slots = load->slots.items;
    for (int i = 0; i < count; i++)
        slots[count + i] = false;
    for (int i = 0; i < count; i++) {
        if (slots[i] < 0 || slots[i] >= count || slots[count + slots[i]])
            return refuse_as_damaged(load, "a slot is taken twice, or left out");
        slots[count + slots[i]] = true;
    }
    return true;
}

/* The handles of one table's rows, and then those of the things to be made later. */
typedef struct handle_queue {
    const char *table;
    const void *rows;
    int row_count;
    size_t row_size;
    const key_array *later;
} handle_queue;

#define QUEUE_OF(part, name, later)                                                                \
    ((handle_queue){#name, (part)->name.items, (part)->name.count, sizeof *(part)->name.items,     \
                    &(part)->later})

static uint64_t handle_at(const handle_queue *queue, int place) {
    if (place >= queue->row_count)
        return queue->later->items[place - queue->row_count];
    uint64_t handle;
    memcpy(&handle, (const char *)queue->rows + (size_t)place * queue->row_size, sizeof handle);
    return handle;
}

static uint32_t generation_before(const handle_queue *queue, int place) {
    return (uint32_t)(handle_at(queue, place) >> 32) - 1;
}

/* Fills `load->slots`, counting from 0. */
static bool list_slots(loading *load, const handle_queue *queue) {
    int count = queue->row_count + queue->later->count;
    note_place(load, queue->table, NONE);
    load->slots.count = 0;
    if (!has_room(load, RESERVE(load->s->allocator, load->slots, count)))
        return false;
    for (int place = 0; place < count; place++) {
        if (is_live(generation_before(queue, place)))
            return refuse_as_damaged(load, "a handle has an even generation");
        PUSH(load->slots, key_low(handle_at(queue, place) - 1));
    }
    return urto_check_slots(load);
}

static bool queue_bodies(loading *load, handle_queue queue) {
    scene *s = load->s;
    if (!list_slots(load, &queue) ||
        !has_room(load, urto_scene_reserve_bodies(s, load->slots.count + 1)))
        return false;
    s->bodies.count = s->links.states.count = s->links.nodes.count = s->links.hubs.count =
        load->slots.count + 1;
    for (int place = load->slots.count - 1; place >= 0; place--) {
        int index = load->slots.items[place] + 1;
        *edit_body(s, index) = (body_record){.generation = generation_before(&queue, place),
                                             .listener = NONE,
                                             .first_collider = s->first_free_body};
        *edit_state(s, index) = (body_state){0};
        *EDIT(s->links.nodes, index) = (body_node){.island = NONE};
        *EDIT(s->links.hubs, index) = (joint_hub){.ends = EMPTY_LIST};
        s->first_free_body = index;
    }
    return true;
}

static bool queue_colliders(loading *load, handle_queue queue) {
    scene *s = load->s;
    if (!list_slots(load, &queue) ||
        !has_room(load, urto_scene_reserve_colliders(s, load->slots.count)))
        return false;
    s->colliders.count = s->shapes.count = load->slots.count;
    for (int place = load->slots.count - 1; place >= 0; place--) {
        int index = load->slots.items[place];
        *edit_collider(s, index) = (collider_record){.generation = generation_before(&queue, place),
                                                     .listener = NONE,
                                                     .meetings = EMPTY_LIST,
                                                     .next = s->first_free_collider,
                                                     .first_piece = NONE};
        *edit_shape(s, index) = (shape_record){.tables = NONE};
        s->first_free_collider = index;
    }
    return true;
}

static bool queue_joints(loading *load, handle_queue queue) {
    scene *s = load->s;
    if (!list_slots(load, &queue))
        return false;
    while (s->joints.records.count < load->slots.count)
        if (!has_room(load, urto_joints_take(s) != NONE))
            return false;
    for (int place = load->slots.count - 1; place >= 0; place--) {
        int index = load->slots.items[place];
        *joint_at(s, index) = (joint_record){.generation = generation_before(&queue, place),
                                             .next_free = s->joints.first_free};
        s->links.joints.items[index] = (joint_state){0};
        s->links.joint_reports.items[index] = (joint_report){0};
        s->links.joint_nodes.items[index] = (joint_node){.color = NONE};
        s->joints.first_free = index;
    }
    return true;
}

bool urto_lasting_queue_handles(loading *load, const lasting_part *part) {
    return queue_bodies(load, QUEUE_OF(part, bodies, next_bodies)) &&
           queue_colliders(load, QUEUE_OF(part, colliders, next_colliders)) &&
           queue_joints(load, QUEUE_OF(part, joints, next_joints));
}
