if(NOT TARGET scree_importers_native)
  return()
endif()
find_package(PNG REQUIRED)
scree_test(importers LINK scree_importers_native scree::json BZip2::BZip2 JPEG::JPEG PNG::PNG)
target_compile_definitions(importers_test PRIVATE
  SCREE_SAMPLES_BESIDE_CHECKOUT="${PROJECT_SOURCE_DIR}/../shared/imports")
