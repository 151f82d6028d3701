# What releases have promised: docs/compatibility.md. These tests, and the files beside them, may
# be added to but never changed.
if(NOT TARGET scree_io_native)
  return()
endif()
scree_test(promises SOURCES api_test.cpp files_test.cpp saves_test.cpp
  LINK scree_editor scree_io_native)
target_compile_definitions(promises_test PRIVATE
  SCREE_VERSION1="${CMAKE_CURRENT_SOURCE_DIR}/version1/"
  SCREE_VERSION1_1="${CMAKE_CURRENT_SOURCE_DIR}/version1.1/"
  SCREE_C_HEADER="${PROJECT_SOURCE_DIR}/include/scree/scree.h")
