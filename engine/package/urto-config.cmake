include(CMakeFindDependencyMacro)
find_dependency(Threads)

include("${CMAKE_CURRENT_LIST_DIR}/urto-targets.cmake")

# urto::viewer is there when it was installed and SDL2 is found. A game that needs it asks for the
# component "viewer"; any other game does without SDL2.
if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/urto-viewer-targets.cmake")
  if(NOT TARGET SDL2::SDL2)
    find_package(SDL2 2.0.18 CONFIG QUIET)
  endif()
  if(TARGET SDL2::SDL2)
    include("${CMAKE_CURRENT_LIST_DIR}/urto-viewer-targets.cmake")
    set(urto_viewer_FOUND TRUE)
  endif()
endif()

foreach(urto_component IN LISTS urto_FIND_COMPONENTS)
  if(urto_FIND_REQUIRED_${urto_component} AND NOT urto_${urto_component}_FOUND)
    set(urto_FOUND FALSE)
    string(CONCAT urto_NOT_FOUND_MESSAGE "Urto has no component '${urto_component}' here. Its only "
      "one, 'viewer', needs SDL2 2.0.18 or later both where Urto is built and where it is used.")
  endif()
endforeach()
