add_executable(urto-example-drop drop.c)
urto_configure_target(urto-example-drop)
target_link_libraries(urto-example-drop PRIVATE urto::urto)
