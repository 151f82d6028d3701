include(Embed)

scree_library(pack API pack.h EXCEPT checker.cpp PUBLIC scree_platform)
scree_embed(scree_pack packs)

# An inconsistent built-in pack fails the build.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
  add_executable(scree_pack_checker checker.cpp)
  target_link_libraries(scree_pack_checker PRIVATE scree_pack)
  scree_warnings(scree_pack_checker)
  set_target_properties(scree_pack_checker PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_custom_command(OUTPUT packs.checked
    COMMAND scree_pack_checker
    COMMAND "${CMAKE_COMMAND}" -E touch packs.checked
    DEPENDS scree_pack_checker
    COMMENT "Checking the built-in packs")
  add_custom_target(scree_check_packs ALL DEPENDS packs.checked)
endif()
