if(NOT TARGET scree)
  return()
endif()
scree_test(cli LINK scree_importers_native scree_io_native scree::json)
target_compile_definitions(cli_test PRIVATE SCREE_PROGRAM="$<TARGET_FILE:scree>"
  SCREE_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(cli_test scree)
