# fuzz_NAME for each folder in inputs/, which holds the seeds for fuzzing and every input that has
# ever found a fault. Without libFuzzer they only replay those.
if(NOT TARGET scree_importers_native)
  return()
endif()
option(SCREE_LIBFUZZER "Link the fuzz targets to libFuzzer; needs Clang" OFF)

find_package(ZLIB REQUIRED)
scree_library(fuzz_readers EXCEPT fuzzer.cpp replay.cpp
  PUBLIC scree_importers_native scree_words PRIVATE ZLIB::ZLIB)
if(SCREE_LIBFUZZER)
  target_link_options(scree_fuzz_readers PUBLIC -fsanitize=fuzzer)
else()
  add_library(scree_fuzz_replay STATIC replay.cpp)
  target_link_libraries(scree_fuzz_replay PUBLIC scree_fuzz_readers)
  scree_warnings(scree_fuzz_replay)
endif()

add_custom_target(fuzzers)
file(GLOB readers RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/inputs" inputs/*)
foreach(reader IN LISTS readers)
  add_executable(fuzz_${reader} fuzzer.cpp)
  target_compile_definitions(fuzz_${reader} PRIVATE SCREE_READER=${reader})
  target_link_libraries(fuzz_${reader} PRIVATE $<TARGET_NAME_IF_EXISTS:scree_fuzz_replay>
    scree_fuzz_readers)
  set_target_properties(fuzz_${reader} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  scree_warnings(fuzz_${reader})
  add_dependencies(fuzzers fuzz_${reader})
  file(GLOB inputs CONFIGURE_DEPENDS inputs/${reader}/*)
  add_test(NAME FuzzInputs.${reader} COMMAND fuzz_${reader} ${inputs})
  set_tests_properties(FuzzInputs.${reader} PROPERTIES LABELS fuzz)
endforeach()
