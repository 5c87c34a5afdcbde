# It needs no cmocka, so that it can be built for any target.
add_executable(urto-lane-check lane_check.c)
urto_configure_internal(urto-lane-check)
urto_add_lane_sources(urto-lane-check operations_lanes.c)
target_link_libraries(urto-lane-check PRIVATE urto::urto)
add_test(NAME lane_operations COMMAND urto-lane-check)
