/* Both C and C++. It needs the viewer, and through it SDL, but names only the viewer. */
#include <stdio.h>
#include <urto/urto.h>
#include <urto/viewer.h>

int main(void) {
    urto_world *world = urto_world_create(NULL);
    urto_viewer *viewer = urto_viewer_open(world, NULL);
    puts(urto_viewer_frame(viewer) ? "the viewer draws" : "the viewer fails");
    urto_viewer_destroy(viewer);
    urto_world_destroy(world);
    return 0;
}
