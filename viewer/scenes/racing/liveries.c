/* Drawing the cars and their skid marks. */
#include "viewer/scenes/racing/venue.h"

static const struct {
    const char *name;
    urto_color paint;
} teams[RACE_MOST_CARS] = {
    {"You", {255, 204, 51, 255}},    {"Red", {236, 72, 66, 255}},
    {"Blue", {72, 148, 255, 255}},   {"White", {238, 240, 244, 255}},
    {"Green", {84, 214, 130, 255}},  {"Violet", {184, 120, 255, 255}},
    {"Orange", {255, 138, 48, 255}}, {"Cyan", {70, 216, 228, 255}},
};

urto_color venue_livery(int index) { return teams[index].paint; }
const char *venue_car_name(int index) { return teams[index].name; }

static void draw_panel(viewer_sketch *sketch, urto_pose pose, float x, urto_vec2 size, float radius,
                       urto_color color) {
    urto_vec2 corners[4];
    venue_corners(pose, (urto_vec2){x, 0}, (urto_vec2){size.x - 2 * radius, size.y - 2 * radius},
                  corners);
    urto_viewer_sketch_shape(sketch, corners, 4, radius, color, color);
}

static void draw_car(viewer_sketch *sketch, const car *self, urto_pose pose, urto_color paint) {
    const urto_color dark = {20, 23, 30, 255}, glass = {34, 46, 66, 255};
    urto_pose shadow = {urto_vec2_add(pose.position, (urto_vec2){0.25f, -0.25f}), pose.angle};
    draw_panel(sketch, shadow, 0, (urto_vec2){CAR_LENGTH, CAR_WIDTH}, 0.5f,
               (urto_color){0, 0, 0, 70});
    for (int i = 0; i < 4; i++) {
        urto_vec2 hub = {i < 2 ? CAR_AXLE : -CAR_AXLE, (i % 2 ? 0.46f : -0.46f) * CAR_WIDTH};
        urto_pose wheel = {urto_pose_to_world(pose, hub),
                           pose.angle + (i < 2 ? self->wheel_angle : 0)};
        venue_fill(sketch, wheel, (urto_vec2){0, 0}, (urto_vec2){0.85f, 0.42f}, dark);
    }
    draw_panel(sketch, pose, 0, (urto_vec2){CAR_LENGTH, CAR_WIDTH - 0.15f}, 0.5f, paint);
    draw_panel(sketch, pose, -0.15f, (urto_vec2){2.1f, 1.35f}, 0.35f, glass);
    draw_panel(sketch, pose, -0.35f, (urto_vec2){0.95f, 1.3f}, 0.15f, paint);
    draw_panel(sketch, pose, -1.95f, (urto_vec2){0.35f, CAR_WIDTH - 0.1f}, 0.05f,
               self->is_braking ? (urto_color){255, 48, 40, 255} : dark);
}

static void draw_skids(const viewer_scene *scene, viewer_sketch *sketch, bool on_decks) {
    const race_day *day = scene->state;
    for (int age = 0; age < VENUE_MOST_SKIDS && age < day->skids_made; age++) {
        const skid *mark = &day->skids[(day->skids_made - 1 - age) % VENUE_MOST_SKIDS];
        urto_color rubber = {10, 10, 12, (uint8_t)(110 - 110 * age / VENUE_MOST_SKIDS)};
        if (venue_is_on_deck(scene->assets, mark->mark) != on_decks)
            continue;
        for (int side = -1; side <= 1; side += 2)
            venue_fill(sketch, mark->pose, (urto_vec2){0, 0.42f * CAR_WIDTH * (float)side},
                       (urto_vec2){mark->length, 0.3f}, rubber);
    }
}

void venue_draw_cars(const viewer_scene *scene, viewer_sketch *sketch, bool on_decks) {
    const race *contest = &((const race_day *)scene->state)->contest;
    draw_skids(scene, sketch, on_decks);
    for (int i = contest->count - 1; i >= 0; i--) {
        const car *vehicle = &contest->racers[i].vehicle;
        if (!urto_body_is_valid(scene->world, vehicle->body) ||
            venue_is_on_deck(scene->assets, contest->field[i].mark) != on_decks)
            continue;
        urto_pose pose = urto_body_render_pose(scene->world, vehicle->body);
        /* From afar a car is too small to find. */
        if (urto_viewer_sketch_pixel_size(sketch) > CAR_WIDTH / 5)
            urto_viewer_sketch_dot(sketch, pose.position, i == 0 ? 5.5f : 4, venue_livery(i));
        else
            draw_car(sketch, vehicle, pose, venue_livery(i));
    }
}

static bool is_under_a_deck(const venue *self, int mark) {
    float along = venue_distance(self, mark);
    for (int i = 0; i < self->bridge_count; i++)
        if (along > self->bridges[i].under.from && along < self->bridges[i].under.to)
            return true;
    return false;
}

void venue_draw_hidden_cars(const viewer_scene *scene, viewer_sketch *sketch) {
    const race *contest = &((const race_day *)scene->state)->contest;
    for (int i = 0; i < contest->count; i++) {
        urto_body body = contest->racers[i].vehicle.body;
        if (!urto_body_is_valid(scene->world, body) ||
            !is_under_a_deck(scene->assets, contest->field[i].mark))
            continue;
        urto_vec2 corners[4];
        urto_color paint = venue_livery(i), haze = paint;
        haze.alpha = 60;
        venue_corners(urto_body_render_pose(scene->world, body), (urto_vec2){0, 0},
                      (urto_vec2){CAR_LENGTH - 1, CAR_WIDTH - 1}, corners);
        urto_viewer_sketch_shape(sketch, corners, 4, 0.5f, haze, paint);
    }
}
