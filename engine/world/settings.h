/* The checks that a world's definition and its setters share. */
#ifndef URTO_WORLD_SETTINGS_H
#define URTO_WORLD_SETTINGS_H

#include "engine/world/checks.h"

bool urto_check_settings(call *c, const scene_settings *settings);

/* Each of these checks its arguments and, if it can, acts on them. */
bool urto_use_threads(call *c, urto_world *world, int threads, const urto_job_system *jobs);
bool urto_use_simd(call *c, urto_world *world, urto_simd simd);

#endif
