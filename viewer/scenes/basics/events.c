/* Balls fall through pegs and coins. Enter takes a coin, Hit rings a peg, Stay fills a meter. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <math.h>
#include <stdio.h>

enum {
    COLUMNS = 9,
    ROWS = 5,
    COINS = COLUMNS * ROWS,
    RINGS = 16
};
enum {
    COIN_STEPS = 240,
    RING_STEPS = 24
};

typedef struct events_state {
    urto_collider coins[COINS];
    int return_steps[COINS];
    struct {
        urto_vec2 at;
        int last_step;
    } rings[RINGS];
    int score, hits, stays, exits;
} events_state;

static void take_coin(urto_world *world, const urto_trigger *trigger, void *context) {
    events_state *state = context;
    for (int i = 0; i < COINS; i++)
        if (state->coins[i].id == trigger->self.collider.id)
            state->return_steps[i] = kit_now(world) + COIN_STEPS;
    state->score++;
    urto_collider_set_enabled(world, trigger->self.collider, false);
}

static void ring(urto_world *world, const urto_collision *collision, void *context) {
    events_state *state = context;
    state->rings[state->hits % RINGS].at = collision->point;
    state->rings[state->hits++ % RINGS].last_step = kit_now(world) + RING_STEPS;
}

static void count(urto_world *world, const urto_trigger *trigger, void *counter) {
    (void)world, (void)trigger;
    ++*(int *)counter;
}

static void add_peg_and_coin(urto_world *world, events_state *state, int index) {
    int row = index / COLUMNS;
    float x = 2.4f * (float)(index % COLUMNS) + (row % 2 ? -9 : -10.2f), y = 11 - 1.8f * (float)row;
    urto_collider_set_callbacks(world, kit_peg(world, x, y, 0.3f),
                                &(urto_callbacks){.on_collision_hit = ring, .context = state});
    urto_collider coin = kit_peg(world, x + (row % 2 ? -1.2f : 1.2f), y, 0.35f);
    urto_collider_set_is_trigger(world, coin, true);
    urto_collider_set_callbacks(world, coin,
                                &(urto_callbacks){.on_trigger_enter = take_coin, .context = state});
    kit_tint(world, coin, KIT_YELLOW);
    state->coins[index] = coin;
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    events_state *state = scene->state;
    for (int i = 0; i < COINS; i++)
        add_peg_and_coin(world, state, i);
    urto_collider_set_callbacks(
        world, kit_zone(world, -6, 1, 11, 2),
        &(urto_callbacks){.on_trigger_stay = count, .context = &state->stays});
    urto_collider_set_callbacks(
        world, kit_zone(world, 6, 1, 11, 2),
        &(urto_callbacks){.on_trigger_exit = count, .context = &state->exits});
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    urto_world *world = scene->world;
    events_state *state = scene->state;
    kit_reap(world);
    for (int i = 0; i < COINS; i++)
        if (state->return_steps[i] == kit_now(world))
            urto_collider_set_enabled(world, state->coins[i], true);
    if (kit_every(world, 25) || input->pressed & VIEWER_KEY_ACTION) {
        float x = input->has_pointer ? fminf(fmaxf(input->pointer.x, -10), 10)
                                     : kit_random(world, 0, -9, 9);
        urto_collider_def def = kit_surface(0.2f, 0.5f);
        urto_body ball = kit_ball(world, x + kit_random(world, 1, -0.2f, 0.2f), 13.2f, 0.4f, &def);
        kit_mortal(world, kit_tint_body(world, ball, KIT_BLUE), 900);
    }
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    const events_state *state = scene->state;
    for (int i = 0; i < RINGS; i++) {
        float left = (float)(state->rings[i].last_step - kit_now(scene->world)) / RING_STEPS;
        if (left > 0)
            kit_draw_figure(sketch, urto_figure_circle(state->rings[i].at, 1.2f - left),
                            kit_faint(KIT_WHITE, (int)(250 * fminf(left, 1))), 0);
    }
    urto_viewer_sketch_label(sketch, (urto_vec2){-6, 1}, kit_ink(KIT_WHITE), "Stay: %d",
                             state->stays);
    urto_viewer_sketch_label(sketch, (urto_vec2){6, 1}, kit_ink(KIT_WHITE), "Exit: %d",
                             state->exits);
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    const events_state *state = scene->state;
    snprintf(text, capacity, "Coins, by Enter: %d\nPegs rung, by Hit: %d\n", state->score,
             state->hits);
}

const viewer_scene_type viewer_events_scene = {
    .name = "events",
    .group = "Basics",
    .summary = "Coins and pegs: Enter, Stay, Exit and Hit",
    .hint = "The balls fall from above the pointer, and X drops another. The log has each event.",
    .view = {KIT_VIEW},
    .preview_steps = 330,
    .state_size = sizeof(events_state),
    .build = build,
    .update = update,
    .color = kit_color,
    .draw_over = draw_over,
    .status = status,
};
