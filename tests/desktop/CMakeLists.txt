if(NOT SCREE_BUILD_DESKTOP)
  return()
endif()

scree_test(desktop LINK scree_desktop scree_imgui)
target_compile_definitions(desktop_test PRIVATE "SCREE_PROGRAM=\"$<TARGET_FILE:scree>\"")
set_target_properties(desktop_test PROPERTIES UNITY_BUILD ON)
add_dependencies(desktop_test scree)
