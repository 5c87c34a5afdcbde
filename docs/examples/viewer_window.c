/* The game runs the loop, and knows nothing of SDL. The viewer has its own window. */
#include "docs/examples/level.h"

#include <threads.h>
#include <urto/viewer.h>

int main(int argc, char **argv) {
    (void)argv;
    urto_world *world = make_level();
    urto_viewer *viewer = urto_viewer_open(world, NULL);
    if (!viewer) {
        urto_world_destroy(world);
        return 1;
    }
    while (urto_viewer_frame(viewer) && !is_over(world, argc)) {
        urto_world_advance(world, urto_viewer_time(viewer, 0.016));
        (void)thrd_sleep(&(struct timespec){.tv_nsec = 16000000}, NULL); /* the rest of the game */
    }
    urto_viewer_destroy(viewer);
    urto_world_destroy(world);
    return 0;
}
