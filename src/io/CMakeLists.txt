include(Embed)

scree_library(io API save.h scene.h PUBLIC scree_render PRIVATE scree::xxhash)
scree_embed(scree_io scenes)

if(SCREE_BUILD_PROGRAM)
  add_subdirectory(native)
endif()
