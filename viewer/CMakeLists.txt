# 2.0.18 brought SDL_RenderGeometry.
find_package(SDL2 2.0.18 CONFIG QUIET)
if(NOT SDL2_FOUND)
  message(STATUS "urto-viewer is not built: it needs SDL2 2.0.18 or later (libsdl2-dev)")
  return()
endif()

# Sets `variable` to the sources under the folders that follow.
function(urto_viewer_sources variable)
  list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# What a game links: the debugger, with no scenes in it.
urto_viewer_sources(sources api layout paint panels session tools widgets window)
add_library(urto_viewer STATIC ${sources})
add_library(urto::viewer ALIAS urto_viewer)
urto_configure_target(urto_viewer)
set_target_properties(urto_viewer PROPERTIES
  EXPORT_NAME viewer OUTPUT_NAME urto-viewer POSITION_INDEPENDENT_CODE ON)
target_include_directories(urto_viewer
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(urto_viewer PUBLIC urto::urto SDL2::SDL2)

# The scenes draw through paint/sketch.h, and are compiled without SDL.
urto_viewer_sources(sources scenes)
add_library(urto_viewer_scenes STATIC ${sources})
urto_configure_target(urto_viewer_scenes)
target_include_directories(urto_viewer_scenes PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(urto_viewer_scenes PUBLIC urto::urto INTERFACE urto_viewer)
include("${PROJECT_SOURCE_DIR}/tests/bench/picker/picker.cmake")

# Everything but main, so that the tests link the same code as the program.
urto_viewer_sources(sources program)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(urto_viewer_program STATIC ${sources})
urto_configure_target(urto_viewer_program)
target_link_libraries(urto_viewer_program PUBLIC urto_viewer_scenes urto_viewer)

add_executable(urto-viewer program/main.c)
urto_configure_target(urto-viewer)
target_link_libraries(urto-viewer PRIVATE urto_viewer_program)

add_subdirectory(package)
