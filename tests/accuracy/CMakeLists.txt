include(../bench/scenes.cmake)

add_library(urto_accuracy_support STATIC ground.c hold.c target.c)
urto_configure_target(urto_accuracy_support)
target_link_libraries(urto_accuracy_support PUBLIC urto_bench_scenes PkgConfig::CMOCKA)

foreach(topic contacts fast_bodies near_misses seams spinning table)
  urto_add_test(accuracy_${topic} test_${topic}.c)
  target_link_libraries(test_accuracy_${topic} PRIVATE urto_accuracy_support)
endforeach()
