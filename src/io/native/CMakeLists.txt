# What only the program needs. A page has the browser's own codecs.
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(GIF 5 REQUIRED)
scree_library(io_native PUBLIC scree_io scree_platform_native PRIVATE GIF::GIF PNG::PNG ZLIB::ZLIB)
