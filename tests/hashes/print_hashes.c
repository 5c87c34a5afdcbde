/* urto-hashes [threads]: prints "name hash event-digest" for each scene, and the digests of some
 * curves and tracks, to be compared across compilers and processors. The lanes, which URTO_SIMD
 * caps, go to standard error. */
#include "tests/hashes/curve_digest.h"
#include "tests/hashes/scenes.h"
#include "tests/hashes/track_digest.h"
#include "tests/support/task_threads.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void count_error(urto_status status, const char *message, void *context) {
    (void)status;
    fprintf(stderr, "%s\n", message);
    ++*(int *)context;
}

/* 0 when the text is not a thread count. */
static int parse_threads(const char *text) {
    char *end;
    long threads = strtol(text, &end, 10);
    return *end == '\0' && threads >= 1 && threads <= URTO_MAX_THREADS ? (int)threads : 0;
}

int main(int argc, char **argv) {
    int errors = 0;
    urto_world_def def = urto_world_defaults();
    def.on_error = count_error;
    def.error_context = &errors;
    def.threads = argc > 1 ? parse_threads(argv[1]) : 1;
    if (argc > 2 || def.threads == 0) {
        fprintf(stderr, "usage: urto-hashes [threads, 1 to %d]\n", URTO_MAX_THREADS);
        return 2;
    }
    def.jobs = jobs_for(def.threads);
    urto_context context = {.on_error = count_error, .error_context = &errors};
    printf("curves %016" PRIx64 " %016" PRIx64 "\n", digest_curves(&context),
           digest_splines(&context));
    for (int i = 0; i < SCENE_COUNT; i++) {
        urto_world *world = urto_world_create(&def);
        if (!world) {
            return 1;
        }
        if (i == 0) {
            fprintf(stderr, "lanes: %s\n", urto_simd_name(urto_world_simd(world)));
        }
        outcome result = play_scene(world, every_scene[i], true);
        urto_world_destroy(world);
        printf("%s %016" PRIx64 " %016" PRIx64 "\n", every_scene[i]->name, result.hash,
               result.event_digest);
    }
    track_digest tracks = digest_sample_tracks(&context);
    printf("tracks %016" PRIx64 " %016" PRIx64 "\n", tracks.layout, tracks.mesh);
    return errors == 0 ? 0 : 1;
}
