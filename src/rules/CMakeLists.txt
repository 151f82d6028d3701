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
if(EMSCRIPTEN)
  # These are not where a step spends its time, so on the site their size matters more than their speed.
  set_source_files_properties(
    chemistry/blast.cpp chemistry/blast_damage.cpp circuit/circuit.cpp circuit/current.cpp
    life/travel.cpp machines/act.cpp machines/copy.cpp
    flow/cohesion.cpp flow/expansion.cpp flow/impacts.cpp flow/rings.cpp flow/rouse.cpp
    flow/sediment.cpp flow/sort_by_weight.cpp flow/spray.cpp flow/springs.cpp flow/unrest.cpp
    flow/viscosity.cpp flow/wind.cpp level/spill.cpp motion/grains.cpp motion/roll.cpp
    motion/slope.cpp motion/source.cpp motion/stream.cpp
    PROPERTIES COMPILE_OPTIONS -Oz SKIP_UNITY_BUILD_INCLUSION ON)
endif()
