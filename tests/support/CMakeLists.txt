add_library(urto-test-support STATIC check.c data.c event_log.c fixture.c ledger.c reports.c)
urto_configure_target(urto-test-support)
target_compile_definitions(urto-test-support PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(urto-test-support PUBLIC urto-test-random PkgConfig::CMOCKA Threads::Threads m)
