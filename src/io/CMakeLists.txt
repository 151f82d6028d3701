include(Embed)
include(ReleasedPacks)

scree_library(io API replay.h save.h scene.h EXCEPT freeze_packs.cpp write_messages.cpp
  PUBLIC scree_render PRIVATE scree::xxhash)
scree_embed(scree_io scenes)
scree_embed_released(scree_io "${CMAKE_CURRENT_SOURCE_DIR}/released")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
  foreach(tool freeze_packs write_messages)
    add_executable(scree_${tool} ${tool}.cpp)
    target_link_libraries(scree_${tool} PRIVATE scree_io)
    scree_warnings(scree_${tool})
    set_target_properties(scree_${tool} PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  endforeach()
  add_custom_target(freeze_packs VERBATIM
    COMMAND scree_freeze_packs "${CMAKE_CURRENT_SOURCE_DIR}/released"
      "${PROJECT_SOURCE_DIR}/tests/promises/short_links/released_packs.txt")
endif()

if(SCREE_BUILD_PROGRAM)
  add_subdirectory(native)
endif()
