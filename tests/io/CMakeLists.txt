if(NOT TARGET scree_io_native)
  return()
endif()
find_package(GIF 5 REQUIRED)
find_package(PNG REQUIRED)
scree_test(io SOURCES native_test.cpp save_test.cpp scene_test.cpp 
  LINK scree_io_native GIF::GIF PNG::PNG)
