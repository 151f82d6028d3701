if(EMSCRIPTEN)
  # WebAssembly has one kind of vector, so nothing is dispatched and the headers are enough.
  scree_header_library(highway hwy/highway.h https://github.com/google/highway 1.0.3 .)
  set(highway scree::highway)
else()
  scree_dependency(hwy https://github.com/google/highway 1.0.3
    HWY_ENABLE_TESTS=OFF HWY_ENABLE_EXAMPLES=OFF HWY_ENABLE_CONTRIB=OFF HWY_ENABLE_INSTALL=OFF)
  set(highway $<IF:$<TARGET_EXISTS:hwy::hwy>,hwy::hwy,hwy>)
endif()

scree_library(grid PUBLIC scree_pack PRIVATE ${highway})
# Highway has this file include itself.
scree_expose(scree_grid vector/kernels.cpp)
set_source_files_properties(vector/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL)")
