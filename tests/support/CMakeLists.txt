add_library(urto-test-support STATIC check.c random.c)
urto_configure_target(urto-test-support)
target_include_directories(urto-test-support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(urto-test-support PUBLIC urto::urto PkgConfig::CMOCKA Threads::Threads m)
