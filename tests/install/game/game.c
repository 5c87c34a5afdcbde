/* Both C and C++. It steps on two threads, so that it needs everything the library links to. */
#include <stdio.h>
#include <urto/urto.h>

#ifdef __cplusplus
#define LANGUAGE "c++"
#else
#define LANGUAGE "c"
#endif

int main(void) {
    urto_world_def world_def = urto_world_defaults();
    world_def.threads = 2;
    urto_world *world = urto_world_create(&world_def);
    if (!world)
        return 1;
    urto_add_box(world, URTO_NO_BODY, NULL, 10, 1);
    urto_body_def ball_def = urto_body_defaults();
    ball_def.position.y = 2;
    urto_body ball = urto_body_create(world, &ball_def);
    urto_add_circle(world, ball, NULL, 0.5f);

    for (int step = 0; step < 120; step++)
        urto_world_step(world);

    float height = urto_body_position(world, ball).y;
    printf("urto %s from " LANGUAGE ": the ball %s\n", urto_version(),
           height > 0.95f && height < 1.05f ? "rests on the ground" : "is lost");
    urto_world_destroy(world);
    return 0;
}
