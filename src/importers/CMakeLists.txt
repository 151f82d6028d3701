# The editor does not link these, so that a page can load them only when it needs them.
include(Embed)
scree_header_library(json nlohmann/json.hpp https://github.com/nlohmann/json v3.11.2 single_include)

scree_library(importers PUBLIC scree_io PRIVATE scree::json)
scree_embed(scree_importers mappings)

if(SCREE_BUILD_PROGRAM OR (SCREE_BUILD_TESTS AND NOT CMAKE_CROSSCOMPILING))
  add_subdirectory(native)
endif()
