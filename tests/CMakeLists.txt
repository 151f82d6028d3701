scree_dependency(GTest https://github.com/google/googletest release-1.12.1 INSTALL_GTEST=OFF)
include(GoogleTest)

# Each folder is one test program.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
