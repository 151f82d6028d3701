scree_header_library(xxhash xxhash.h https://github.com/Cyan4973/xxHash v0.8.1 .)

scree_library(world API queries.h world.h PUBLIC scree_rules PRIVATE scree::xxhash)

if(SCREE_USE_TBB)
  scree_dependency(TBB https://github.com/oneapi-src/oneTBB v2021.8.0 TBB_TEST=OFF TBB_STRICT=OFF)
  target_link_libraries(scree_world PRIVATE TBB::tbb)
  target_compile_definitions(scree_world PRIVATE SCREE_USE_TBB)
endif()
