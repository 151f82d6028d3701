# Settings for the browser, where every byte is downloaded: code is small unless it is hot.

set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
# Wherever it sees -Oz, even ahead of -O2, Emscripten otherwise forbids all inlining.
add_compile_options(-sINLINING_LIMIT=0 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
  -fno-exceptions -fno-rtti -fno-c++-static-destructors -fno-threadsafe-statics -flto)
# A std::function then needs no table of virtual functions for each lambda.
add_compile_definitions(_LIBCPP_ABI_OPTIMIZED_FUNCTION)

# What was worth inlining or unrolling already has been. The link would do it to cold code too.
foreach(option inline-threshold=0 inlinehint-threshold=0 unroll-runtime=0 unroll-allow-partial=0)
  add_link_options("-Wl,-mllvm,-${option}")
endforeach()

# scree_hot(LAYER FLAGS FILE...) compiles some files of src/LAYER for speed. They make one unit, so
# that they can be inlined into each other.
function(scree_hot layer flags first)
  set(files ${first} ${ARGN})
  list(TRANSFORM files REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/${layer}/\\0.cpp")
  list(JOIN files "\"\n#include \"" includes)
  set(unit "${PROJECT_BINARY_DIR}/hot/${layer}/${first}.cpp")
  file(CONFIGURE OUTPUT "${unit}" CONTENT "#include \"${includes}\"\n")
  target_sources(scree_${layer} PRIVATE "${unit}")
  set_property(SOURCE ${files} TARGET_DIRECTORY scree_${layer} PROPERTY HEADER_FILE_ONLY ON)
  set_property(SOURCE "${unit}" TARGET_DIRECTORY scree_${layer} PROPERTY COMPILE_FLAGS "${flags}")
endfunction()

# Called once every target is declared.
function(scree_optimise_hot_code)
  scree_hot(grid -O3 vector/kernels)
  scree_hot(grid "-O2 -fno-unroll-loops" activity grid)
  scree_hot(render "-O2 -fno-unroll-loops -mllvm -inline-threshold=60" compositor atmosphere depth flames light
    painter sampler sky smoke surfaces survey)

  # Unrolling pays only where it does away with the loop.
  set(whole_loops "-mllvm -unroll-runtime=0 -mllvm -unroll-allow-partial=0")
  scree_hot(rules "-O2 ${whole_loops} -mllvm -inline-threshold=100" strip
    air/airflow air/carry air/faces air/flow
    chemistry/burn chemistry/react
    flow/bulk flow/expansion flow/faces flow/flow flow/holes flow/poisson flow/projection flow/region flow/rouse
    flow/transport flow/unrest flow/viscosity
    gas/diffuse gas/rise
    heat/conduct heat/convect heat/respond
    level/level level/survey
    motion/creep motion/drop motion/fall motion/sinking motion/slide motion/topple
    solids/motion/ground
    solutions/diffusion)
  # These are in the annex, where size counts for less.
  scree_hot(rules -O2 rays/tracer rays/outline)
  scree_hot(render -O2 beams)
  # The other rules are small, but must not pay a call for each look at a cell.
  set_property(TARGET scree_rules PROPERTY COMPILE_FLAGS "-mllvm -inline-threshold=25")

  # The mixer is no part of the first load, and runs for every sample.
  target_compile_options(scree_sound PRIVATE -O2)

  # The engine is measured against the reference at its fastest.
  target_compile_options(scree_reference PRIVATE -O3)
endfunction()
cmake_language(DEFER CALL scree_optimise_hot_code)
