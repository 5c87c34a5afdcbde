if(NOT TARGET urto_viewer)
  return()
endif()

add_library(urto_viewer_test_support STATIC demo.c pixels.c)
urto_configure_target(urto_viewer_test_support)
target_link_libraries(urto_viewer_test_support PUBLIC urto_viewer urto-test-support)

foreach(name bounce canvas draw window)
  urto_add_test(viewer_${name} test_${name}.c)
  target_link_libraries(test_viewer_${name} PRIVATE urto_viewer_test_support)
endforeach()

add_test(NAME viewer_command_line
  COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh" "$<TARGET_FILE:urto-viewer>"
          "${PROJECT_VERSION}")
# The way for these to fail is a window that waits for ever.
set_tests_properties(viewer_command_line viewer_window PROPERTIES TIMEOUT 60)
