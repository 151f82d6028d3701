scree_library(rules PUBLIC scree_grid)
if(NOT MSVC)
  # The flow's floats give one result everywhere only if no multiplication is fused with an addition.
  # The other two change no result, and let its loops become vectors.
  target_compile_options(scree_rules PRIVATE -ffp-contract=off -fno-trapping-math -fno-math-errno)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # `for_each_lane` allows vectors. A loop that has none is only slower.
  target_compile_options(scree_rules PRIVATE -Wno-pass-failed)
endif()
