if(NOT SCREE_BUILD_DESKTOP)
  return()
endif()

scree_test(desktop
  SOURCES desk.cpp process.cpp controls_test.cpp in_process_test.cpp keeping_test.cpp walk_test.cpp
  LINK scree_desktop scree_imgui)
target_compile_definitions(desktop_test PRIVATE "SCREE_PROGRAM=\"$<TARGET_FILE:scree>\"")
set_target_properties(desktop_test PROPERTIES UNITY_BUILD ON)
add_dependencies(desktop_test scree)
