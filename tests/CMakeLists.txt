# These need no cmocka, so that urto-hashes can be built for any target.
add_library(urto-test-random STATIC support/random.c)
urto_configure_target(urto-test-random)
target_include_directories(urto-test-random PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(urto-test-random PUBLIC urto::urto)

add_library(urto-test-scenes STATIC hashes/event_digest.c hashes/scenes.c)
urto_configure_target(urto-test-scenes)
target_link_libraries(urto-test-scenes PUBLIC urto-test-random)

add_executable(urto-hashes hashes/print_hashes.c)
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

# Each <folder>/test_<topic>.c becomes the test <prefix><topic>. The folder's other sources are
# helpers that all of its tests may call.
function(urto_add_test_folder folder prefix)
  file(GLOB tests CONFIGURE_DEPENDS "${folder}/test_*.c")
  file(GLOB helpers CONFIGURE_DEPENDS "${folder}/*.c")
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  set(library)
  if(helpers)
    get_filename_component(parent "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    set(library urto-${parent}-${prefix}helpers)
    add_library(${library} STATIC ${helpers})
    urto_configure_target(${library})
    target_link_libraries(${library} PUBLIC urto-test-support PkgConfig::CMOCKA)
  endif()
  foreach(source IN LISTS tests)
    string(REGEX REPLACE "^.*/test_(.*)\\.c$" "${prefix}\\1" name "${source}")
    urto_add_test(${name} "${source}")
    target_link_libraries(test_${name} PRIVATE ${library} urto-test-scenes)
  endforeach()
endfunction()

foreach(folder engine colliders dynamics accuracy viewer install)
  add_subdirectory(${folder})
endforeach()
