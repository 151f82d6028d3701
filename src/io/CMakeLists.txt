include(Embed)

scree_library(io
  SOURCES built_in_scenes.cpp link.cpp open.cpp picture_world.cpp save_envelope.cpp
    save_reader.cpp save_writer.cpp scene_file.cpp scene_fill.cpp scene_map.cpp shapes.cpp
    tile_codec.cpp write_scene.cpp
  PUBLIC scree_world scree_pack
  PRIVATE scree::xxhash)
scree_embed(scree_io scenes)

# What only the program needs. A page has the browser's own codecs and storage.
if(SCREE_BUILD_PROGRAM)
  find_package(ZLIB REQUIRED)
  find_package(PNG REQUIRED)
  find_package(GIF 5 REQUIRED)
  scree_library(io_native
    SOURCES native/gif.cpp native/link.cpp native/palette.cpp native/png.cpp native/write_file.cpp
    PUBLIC scree_io
    PRIVATE GIF::GIF PNG::PNG ZLIB::ZLIB)
endif()
