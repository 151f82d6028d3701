# The editor does not link these, so that a page can load them only when it needs them.
include(Embed)
scree_header_library(json nlohmann/json.hpp https://github.com/nlohmann/json v3.11.2 single_include)

scree_library(importers
  SOURCES bson.cpp css_color.cpp draft.cpp json_walk.cpp mapping.cpp powder_toy.cpp
    powder_toy_palette.cpp powder_toy_record.cpp report.cpp sandboxels.cpp sandboxels_packing.cpp
    sandspiel.cpp stand_ins.cpp
  PUBLIC scree_io
  PRIVATE scree::json)
scree_embed(scree_importers mappings)

if(SCREE_BUILD_PROGRAM OR SCREE_BUILD_TESTS)
  find_package(BZip2 REQUIRED GLOBAL)
  find_package(JPEG REQUIRED GLOBAL)
  find_package(PNG REQUIRED)
  scree_library(importers_native
    SOURCES native/bzip2.cpp native/exif.cpp native/jpeg_reader.cpp native/open.cpp
      native/png_reader.cpp
    PUBLIC scree_importers
    PRIVATE BZip2::BZip2 JPEG::JPEG PNG::PNG)
endif()
