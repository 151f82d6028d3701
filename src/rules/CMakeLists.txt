scree_library(rules API events.h PUBLIC scree_grid)
if(NOT MSVC)
  # These change no result, and let the flow's loops become vectors.
  target_compile_options(scree_rules PRIVATE -fno-trapping-math -fno-math-errno)
endif()
