/* The viewer runs the loop. */
#include "docs/examples/level.h"

#include <urto/viewer.h>

typedef struct game {
    urto_world *world;
    int argc;
} game;

static bool update(urto_viewer *viewer, double elapsed, void *context) {
    (void)viewer, (void)elapsed;
    const game *g = context;
    return !is_over(g->world, g->argc);
}

/* All of this game is in its world, so there is nothing else to wind back. */
static bool resume(const urto_world *past, void *context) {
    (void)past, (void)context;
    return true;
}

int main(int argc, char **argv) {
    (void)argv;
    game g = {make_level(), argc};
    urto_viewer_def def = urto_viewer_defaults();
    def.update = update;
    def.resume = resume;
    def.context = &g;
    urto_status status = urto_viewer_run(g.world, &def);
    urto_world_destroy(g.world);
    return status != URTO_OK;
}
