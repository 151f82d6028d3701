find_package(PNG REQUIRED)
scree_test(importers LINK scree_importers_native scree::json BZip2::BZip2 JPEG::JPEG PNG::PNG)
