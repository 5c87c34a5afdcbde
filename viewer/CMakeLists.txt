# 2.0.18 brought SDL_RenderGeometry.
find_package(SDL2 2.0.18 CONFIG QUIET)
if(NOT SDL2_FOUND)
  message(STATUS "urto-viewer is not built: it needs SDL2 2.0.18 or later (libsdl2-dev)")
  return()
endif()

# Everything but main, so that the tests link the same code as the program.
add_library(urto_viewer STATIC
  camera.c
  canvas.c
  contour.c
  display.c
  draw.c
  headless.c
  window.c
  scenes/bounce.c
  scenes/scene.c)
urto_configure_target(urto_viewer)
target_include_directories(urto_viewer PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(urto_viewer PUBLIC urto::urto SDL2::SDL2)

add_executable(urto-viewer main.c)
urto_configure_target(urto-viewer)
target_link_libraries(urto-viewer PRIVATE urto_viewer)

if(URTO_INSTALL)
  include(GNUInstallDirs)
  install(TARGETS urto-viewer)
endif()
