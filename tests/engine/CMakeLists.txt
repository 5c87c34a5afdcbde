# <folder>/test_<topic>.c, with any further sources, becomes the test <folder>_<topic>.
function(add_engine_test folder topic)
  urto_add_test(${folder}_${topic} ${folder}/test_${topic}.c ${ARGN})
  target_link_libraries(test_${folder}_${topic} PRIVATE urto-test-scenes)
endfunction()

foreach(topic denormals jobs math memory names)
  add_engine_test(base ${topic})
endforeach()
# For setenv and alarm.
target_compile_definitions(test_base_jobs PRIVATE _POSIX_C_SOURCE=200809L)

foreach(topic bad_handles bad_values fields handles layers mass shapes)
  add_engine_test(scene ${topic})
endforeach()

foreach(topic callback_calls edges event_data events fast_bodies kinematic listeners materials
              meeting motion polling removal rough_play sleep)
  add_engine_test(stages ${topic})
endforeach()
add_engine_test(stages random_calls stages/gap.c stages/witness.c)
add_engine_test(stages touching stages/gap.c)

foreach(topic clock determinism settings units)
  add_engine_test(world ${topic})
endforeach()

add_engine_test(tools snapshots)
