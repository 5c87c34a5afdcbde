/* Each scene shows what it says that it shows. The claims are in a file for each part of the
 * catalogue. */
#include "tests/viewer/scenes/claims.h"

static const claim *const lists[] = {basic_claims, world_claims, geometry_claims};

static void check(void **state) {
    const claim *promise = *state;
    play game;
    play_open(&game, promise->scene, promise->steps);
    promise->check(&game, game.scene.world);
    play_close(&game);
}

int main(void) {
    int failures = 0;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const claim *promise = lists[i]; promise->scene; promise++) {
            claim own = *promise;
            const struct CMUnitTest tests[] = {
                {.name = own.name, .test_func = check, .initial_state = &own}};
            failures += cmocka_run_group_tests(tests, NULL, NULL);
        }
    }
    return failures > 0;
}
