# A game outside the checkout, in one language only, so that the package cannot lean on the other.
cmake_minimum_required(VERSION 3.21)
if(GAME_LANGUAGE STREQUAL "c++")
  project(game LANGUAGES CXX)
  set_source_files_properties(game.c PROPERTIES LANGUAGE CXX)
else()
  project(game LANGUAGES C)
endif()

find_package(urto "${WANTED_VERSION}" REQUIRED)
add_executable(game game.c)
target_link_libraries(game PRIVATE urto::urto)
# With a generator expression, no generator adds a folder for the build type.
set_target_properties(game PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
