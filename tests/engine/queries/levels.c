#include "tests/engine/queries/oracle.h"

enum {
    MAP_SIDE = 6,
    TILE_MAP_KIND = 6,
    KINDS = 7,
};

static void add_stroke(drawing *drawn, urto_pose pose, urto_vec2 from, urto_vec2 to) {
    assert_true(drawn->count < MOST_STROKES);
    drawn->strokes[drawn->count][0] = spot_of(urto_pose_to_world(pose, from));
    drawn->strokes[drawn->count++][1] = spot_of(urto_pose_to_world(pose, to));
}

static void add_line(drawing *drawn, urto_pose pose, const urto_vec2 *points, int count,
                     bool is_ring) {
    drawn->is_filled = is_ring && count > 2;
    for (int i = 0; i < (is_ring ? count : count - 1); i++)
        add_stroke(drawn, pose, points[i], points[(i + 1) % count]);
}

static bool is_full(const urto_world *world, urto_collider map, int column, int row) {
    return column >= 0 && column < MAP_SIDE && row >= 0 && row < MAP_SIDE &&
           urto_tile_map_cell(world, map, column, row) != 0;
}

static void draw_tiles(const urto_world *world, urto_collider map, urto_pose pose, drawing *drawn) {
    urto_vec2 cell = urto_collider_size(world, map);
    drawn->is_filled = true;
    for (int row = 0; row <= MAP_SIDE; row++) {
        for (int column = 0; column <= MAP_SIDE; column++) {
            urto_vec2 corner = {(float)column * cell.x, (float)row * cell.y};
            bool here = is_full(world, map, column, row);
            if (here != is_full(world, map, column - 1, row))
                add_stroke(drawn, pose, corner, vec2(corner.x, (float)(row + 1) * cell.y));
            if (here != is_full(world, map, column, row - 1))
                add_stroke(drawn, pose, corner, vec2((float)(column + 1) * cell.x, corner.y));
        }
    }
}

static void draw_collider(const urto_world *world, urto_collider collider, drawing *drawn) {
    urto_vec2 points[32];
    int count = urto_collider_points(world, collider, points, COUNT_OF(points));
    drawn->count = 0;
    drawn->radius = (double)urto_collider_radius(world, collider);
    urto_shape shape = urto_collider_shape(world, collider);
    urto_pose pose = urto_collider_pose(world, collider);
    int sizes[2] = {count, 0};
    urto_collider_ring_sizes(world, collider, sizes, 2);
    if (shape == URTO_SHAPE_TILE_MAP)
        draw_tiles(world, collider, pose, drawn);
    for (int ring = 0; ring < 2 && sizes[ring] > 0; ring++)
        add_line(drawn, pose, ring ? points + sizes[0] : points, sizes[ring],
                 shape != URTO_SHAPE_EDGE);
}

/* Round the origin, each at a distance from `near` to `far`. */
static void make_ring(generator *source, urto_vec2 *points, int count, float near, float far) {
    for (int i = 0; i < count; i++) {
        float angle = ((float)i + random_between(source, 0, 0.6f)) * 2 * URTO_PI / (float)count;
        points[i] = urto_vec2_rotate(vec2(random_between(source, near, far), 0), angle);
    }
}

static urto_collider add_tiles(urto_world *world, generator *source, urto_body body,
                               const urto_collider_def *def) {
    uint32_t cells[MAP_SIDE * MAP_SIDE];
    for (int i = 0; i < COUNT_OF(cells); i++)
        cells[i] = i == 0 || !random_one_in(source, 3);
    urto_tile_map_def map = {MAP_SIDE, MAP_SIDE, {0.7f, 0.6f}, .cells = cells};
    return urto_add_tile_map(world, body, def, &map);
}

static urto_collider add_any(urto_world *world, generator *source, urto_body body,
                             const urto_collider_def *def, int kind) {
    float width = random_between(source, 0.3f, 3), height = random_between(source, 0.3f, 2);
    int count = 3 + random_index(source, 14);
    urto_vec2 points[24];
    switch (kind % KINDS) {
    case 0:
        return urto_add_box(world, body, def, width, height);
    case 1:
        return urto_add_circle(world, body, def, height / 2);
    case 2:
        return urto_add_capsule(world, body, def, width, height);
    case 3:
        make_ring(source, points, count, height, height);
        return urto_add_polygon(world, body, def, points, count);
    case 4:
        make_ring(source, points, 16, 1.2f, 3);
        make_ring(source, points + 16, 5, 0.4f, 1);
        return urto_add_outline(world, body, def, points, (const int[]){16, 5}, 2);
    case TILE_MAP_KIND:
        return add_tiles(world, source, body, def);
    default:
        make_ring(source, points, count, 0.5f, 2.5f);
        return urto_add_edge(world, body, def, points, count);
    }
}

static void draw_level(level *made) {
    for (int i = 0; i < LEVEL_SIZE; i++)
        draw_collider(made->world, made->colliders[i], &made->drawings[i]);
}

void make_level(level *made, generator *source) {
    made->world = make_weightless_world();
    urto_layers_set_collide(made->world, 0, 0, false);
    for (int i = 0; i < LEVEL_SIZE; i++) {
        urto_collider_def def = urto_collider_defaults();
        urto_vec2 place = random_vector(source, LEVEL_REACH);
        urto_body body = URTO_NO_BODY;
        def.angle = random_one_in(source, 3) ? 0 : random_between(source, -3, 3);
        def.offset = place;
        def.radius = i % KINDS != TILE_MAP_KIND && i % 3 == 0 ? 0.1f : 0;
        if (random_one_in(source, 2)) {
            body = add_body(made->world, random_one_in(source, 2) ? URTO_DYNAMIC : URTO_KINEMATIC,
                            place.x, place.y);
            def.offset = random_vector(source, 1);
            urto_body_set_velocity(made->world, body, random_vector(source, 3));
            urto_body_set_angular_velocity(made->world, body, random_between(source, -2, 2));
        }
        made->colliders[i] = add_any(made->world, source, body, &def, i);
    }
    draw_level(made);
}

void stir_level(level *made, generator *source) {
    take_steps(made->world, 2);
    for (int i = 0; i < 5; i++) {
        urto_collider collider = made->colliders[random_index(source, LEVEL_SIZE)];
        urto_body body = urto_collider_body(made->world, collider);
        urto_vec2 place = random_vector(source, LEVEL_REACH);
        if (body.id)
            urto_body_set_position(made->world, body, place);
        else
            urto_collider_set_offset(made->world, collider, place);
    }
    draw_level(made);
}

int place_in_level(const level *made, urto_collider collider) {
    for (int i = 0; i < LEVEL_SIZE; i++)
        if (made->colliders[i].id == collider.id)
            return i;
    fail_msg("a query gave a collider that is not in the level");
    return 0;
}

void make_sample(sample *made, generator *source) {
    urto_vec2 center = made->center = random_vector(source, LEVEL_REACH);
    float x = random_between(source, 0.1f, 1), y = random_between(source, 0.1f, 1);
    urto_pose pose = {center, random_between(source, -3, 3)};
    urto_vec2 local[5] = {{-x, -y}, {x, y}};
    int count = 2, kind = random_index(source, 5);
    if (kind == 0) {
        count = 1;
        local[0] = vec2(0, 0);
        made->figure = urto_figure_point(center);
    } else if (kind == 1) {
        made->figure = urto_figure_segment(urto_pose_to_world(pose, local[0]),
                                           urto_pose_to_world(pose, local[1]));
    } else if (kind < 4) {
        count = 4;
        local[2] = local[1], local[1] = vec2(x, -y), local[3] = vec2(-x, y);
        pose.angle = kind == 2 ? 0 : pose.angle;
        made->figure = kind == 2 ? urto_figure_rect(urto_vec2_add(center, local[0]),
                                                    urto_vec2_add(center, local[2]))
                                 : urto_figure_box(center, 2 * x, 2 * y, pose.angle);
    } else {
        count = 5;
        make_ring(source, local, count, x, x);
        for (int i = 0; i < count; i++)
            made->points[y > 0.5f ? i : count - 1 - i] = urto_pose_to_world(pose, local[i]);
        made->figure = urto_figure_polygon(made->points, count);
    }
    made->figure.radius = random_one_in(source, 2) ? 0 : y / 2;
    made->drawn.count = 0;
    made->drawn.radius = (double)made->figure.radius;
    add_line(&made->drawn, pose, local, count, true);
}
