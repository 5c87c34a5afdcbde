if(NOT URTO_INSTALL)
  return()
endif()

include(CheckLanguage)
include(GNUInstallDirs)
check_language(CXX)
set(languages c)
if(CMAKE_CXX_COMPILER)
  list(APPEND languages c++)
else()
  message(STATUS "No C++ compiler: the installed package is tested from C only")
endif()

# The library's flags go along, since a sanitized library links only into a sanitized program.
set(environment
  "CC=${CMAKE_C_COMPILER}" "CFLAGS=${CMAKE_C_FLAGS}"
  "CXX=$<$<BOOL:${CMAKE_CXX_COMPILER}>:${CMAKE_CXX_COMPILER}>" "CXXFLAGS=${CMAKE_C_FLAGS}"
  "CMAKE=${CMAKE_COMMAND}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
  "PKG_CONFIG=${PKG_CONFIG_EXECUTABLE}"
  "BUILD_DIR=${PROJECT_BINARY_DIR}" "CONFIG=$<CONFIG>" "VERSION=${PROJECT_VERSION}"
  "BINDIR=${CMAKE_INSTALL_BINDIR}" "INCLUDEDIR=${CMAKE_INSTALL_INCLUDEDIR}"
  "LIBDIR=${CMAKE_INSTALL_LIBDIR}")

function(add_install_test name)
  add_test(NAME install_${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check.sh" ${ARGN})
  # Each install rewrites the build folder's manifest, so they take turns.
  set_tests_properties(install_${name} PROPERTIES
    ENVIRONMENT "${environment}" LABELS install RESOURCE_LOCK install_manifest)
endfunction()

foreach(language IN LISTS languages)
  string(REPLACE "+" "x" suffix "${language}")
  foreach(check headers_alone find_package pkg_config)
    add_install_test(${check}_${suffix} ${check} ${language})
  endforeach()
endforeach()
if(TARGET urto-viewer)
  # In C++ where there is a compiler, which asks more of the header than C does.
  list(GET languages -1 language)
  add_install_test(viewer viewer ${language})
endif()
