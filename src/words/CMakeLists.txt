scree_library(words EXCEPT write_reference.cpp PUBLIC scree_pack)

if(NOT CMAKE_CROSSCOMPILING)
  add_executable(scree_write_reference write_reference.cpp)
  target_link_libraries(scree_write_reference PRIVATE scree_words)
  scree_warnings(scree_write_reference)
  set_target_properties(scree_write_reference PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endif()
