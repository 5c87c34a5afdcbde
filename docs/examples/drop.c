#include <stdio.h>
#include <urto/urto.h>

static void on_land(urto_world *world, const urto_collision *collision, void *name) {
    printf("The %s lands after %.1f s, at %.0f m/s.\n", (const char *)name, urto_world_time(world),
           (double)urto_vec2_length(collision->relative_velocity));
}

int main(void) {
    urto_world *world = urto_world_create(NULL); /* gravity (0, -9.81), 60 steps a second */
    if (!world)
        return 1;

    urto_collider_def ground = urto_collider_defaults();
    ground.offset.y = -0.5f;
    urto_add_box(world, URTO_NO_BODY, &ground, 20, 1); /* with no body, a collider is static */

    urto_body_def falling = urto_body_defaults();
    falling.position.y = 5.5f;
    urto_body crate = urto_body_create(world, &falling);
    urto_add_box(world, crate, NULL, 1, 1);
    urto_callbacks callbacks = {.on_collision_enter = on_land, .context = "crate"};
    urto_body_set_callbacks(world, crate, &callbacks);

    for (int step = 0; step < 180; step++)
        urto_world_step(world); /* in a game: urto_world_advance(world, frame_seconds) */

    printf("It rests at y = %.1f, %s.\n", (double)urto_body_position(world, crate).y,
           urto_body_awake(world, crate) ? "awake" : "asleep");
    urto_world_destroy(world);
    return 0;
}
