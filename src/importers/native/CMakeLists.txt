find_package(BZip2 REQUIRED GLOBAL)
find_package(JPEG REQUIRED GLOBAL)
find_package(PNG REQUIRED)
scree_library(importers_native PUBLIC scree_importers PRIVATE BZip2::BZip2 JPEG::JPEG PNG::PNG)
