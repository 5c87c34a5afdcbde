# These need no cmocka, so that urto-hashes can be built for any target.
add_library(urto-test-random STATIC support/random.c)
urto_configure_target(urto-test-random)
target_include_directories(urto-test-random PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(urto-test-random PUBLIC urto::urto)

add_library(urto-test-scenes STATIC engine/world/event_digest.c engine/world/scenes.c)
urto_configure_target(urto-test-scenes)
target_link_libraries(urto-test-scenes PUBLIC urto-test-random)

add_executable(urto-hashes engine/world/print_hashes.c)
urto_configure_target(urto-hashes)
target_link_libraries(urto-hashes PRIVATE urto-test-scenes)

add_subdirectory(lanes)

find_package(Threads REQUIRED)
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
endif()
if(NOT CMOCKA_FOUND)
  message(STATUS "cmocka was not found with pkg-config: the tests will not be built")
  return()
endif()

add_subdirectory(support)

# Makes the executable tests/test_<name> from the sources that follow, and the ctest test <name>.
function(urto_add_test name)
  set(target test_${name})
  add_executable(${target} ${ARGN})
  urto_configure_target(${target})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE urto-test-support urto::urto PkgConfig::CMOCKA)
  add_test(NAME ${name} COMMAND ${target})
endfunction()

foreach(folder engine colliders dynamics accuracy viewer install)
  add_subdirectory(${folder})
endforeach()
