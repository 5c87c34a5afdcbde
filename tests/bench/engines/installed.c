#include "tests/bench/engines/installed.h"

#include "tests/bench/layout/support.h"

const engine *const installed_engines[] = {
    &engine_urto,
#ifdef BENCH_HAS_BOX2D
    &engine_box2d,
#endif
#ifdef BENCH_HAS_CHIPMUNK
    &engine_chipmunk,
#endif
};
const int installed_engine_count = COUNT_OF(installed_engines);

#ifdef BENCH_HAS_BOX2D
const engine *const reference_engine = &engine_box2d;
#else
const engine *const reference_engine = NULL;
#endif
