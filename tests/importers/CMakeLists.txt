find_package(PNG REQUIRED)
scree_test(importers SOURCES common_test.cpp picture_test.cpp powder_toy_test.cpp sandboxels_test.cpp
  LINK scree_importers_native scree::json BZip2::BZip2 JPEG::JPEG PNG::PNG)
