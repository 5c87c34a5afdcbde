option(URTO_EMULATE_AVX512 "For tests: run the AVX-512 kernels on any x86-64, through SIMDe" OFF)

find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/engine/*.c" "${PROJECT_SOURCE_DIR}/colliders/*.c"
  "${PROJECT_SOURCE_DIR}/dynamics/*.c")
set(lane_sources ${sources})
list(FILTER lane_sources INCLUDE REGEX "_lanes\\.c$")
list(FILTER sources EXCLUDE REGEX "_lanes\\.c$")

set(lane_sets SCALAR)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  list(APPEND lane_sets SSE2 AVX2 AVX512)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  list(APPEND lane_sets NEON)
endif()

# What any code that sees the engine's insides needs.
function(urto_configure_internal target)
  urto_configure_target(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/engine/include")
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
endfunction()

# Compiles the sources once for each instruction set, into the target.
set_property(GLOBAL PROPERTY URTO_LANE_SETS ${lane_sets})
function(urto_add_lane_sources target)
  get_property(sets GLOBAL PROPERTY URTO_LANE_SETS)
  foreach(set IN LISTS sets)
    string(TOLOWER "${target}_${set}" objects)
    add_library(${objects} OBJECT ${ARGN})
    urto_configure_internal(${objects})
    target_compile_definitions(${objects} PRIVATE URTO_LANES_${set})
    if(set STREQUAL "AVX2")
      target_compile_options(${objects} PRIVATE -mavx2)
    elseif(set STREQUAL "AVX512" AND URTO_EMULATE_AVX512)
      # Lightly optimised and without forced inlining, or SIMDe takes minutes to compile.
      target_compile_definitions(${objects} PRIVATE URTO_EMULATE_AVX512 always_inline=unused)
      target_compile_options(${objects} PRIVATE -O1 -Wno-psabi)
    elseif(set STREQUAL "AVX512")
      target_compile_options(${objects} PRIVATE -mavx512f)
    endif()
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${objects}>)
  endforeach()
endfunction()

if(URTO_EMULATE_AVX512)
  set_source_files_properties(base/lanes/dispatch.c PROPERTIES COMPILE_DEFINITIONS URTO_EMULATE_AVX512)
endif()

add_library(urto STATIC ${sources})
add_library(urto::urto ALIAS urto)
urto_configure_internal(urto)
urto_add_lane_sources(urto ${lane_sources})
target_include_directories(urto INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(urto PUBLIC Threads::Threads m)

add_subdirectory(package)
