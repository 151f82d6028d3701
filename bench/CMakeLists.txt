scree_library(bench PUBLIC scree_io PRIVATE scree_editor scree_reference)
if(NOT EMSCRIPTEN)
  add_subdirectory(survey)
endif()
