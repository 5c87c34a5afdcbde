# The scenes and Urto's adapter. The accuracy tests need them even where urto-bench is not built.
include_guard(GLOBAL)

set(scene_sources
  accuracy/form.c accuracy/scene.c accuracy/stage.c accuracy/trial.c
  accuracy/scenes/bullet.c accuracy/scenes/column.c accuracy/scenes/cradle.c
  accuracy/scenes/drop.c accuracy/scenes/heavy_on_light.c accuracy/scenes/near_miss.c
  accuracy/scenes/rally.c accuracy/scenes/slope.c accuracy/scenes/tiles.c
  engines/urto.c
  layout/layout.c layout/overlap.c layout/shape.c layout/support.c
  speed/check.c speed/penetration.c speed/scene.c
  speed/scenes/compounds.c speed/scenes/drum.c speed/scenes/mixer.c speed/scenes/pyramid.c
  speed/scenes/pyramids.c speed/scenes/smash.c speed/scenes/stacking.c)
list(TRANSFORM scene_sources PREPEND "${CMAKE_CURRENT_LIST_DIR}/")

add_library(urto_bench_scenes STATIC ${scene_sources})
urto_configure_target(urto_bench_scenes)
target_include_directories(urto_bench_scenes PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(urto_bench_scenes PUBLIC urto::urto m)
