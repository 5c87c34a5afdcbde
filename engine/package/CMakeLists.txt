# What `cmake --install` lays down. No installed file names the prefix, so the tree can be moved.
if(NOT URTO_INSTALL)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(cmake_folder "${CMAKE_INSTALL_LIBDIR}/cmake/urto")
set(pkgconfig_folder "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(TARGETS urto EXPORT urto-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY ../include/urto TYPE INCLUDE FILES_MATCHING PATTERN "*.h")
install(EXPORT urto-targets NAMESPACE urto:: DESTINATION "${cmake_folder}")

# Before 1.0, a minor release may change the API.
write_basic_package_version_file(urto-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES urto-config.cmake "${CMAKE_CURRENT_BINARY_DIR}/urto-config-version.cmake"
  DESTINATION "${cmake_folder}")

file(RELATIVE_PATH pkgconfig_to_include
  "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(urto.pc.in urto.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/urto.pc" DESTINATION "${pkgconfig_folder}")
