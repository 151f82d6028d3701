# The engine's own sources once more, with the rows of extra_rows.h in its tables of state. The
# product thus holds no row that it does not use, and yet every kind of row is tested end to end.
if(MSVC)
  return()
endif()

set(lower scree_pack)
foreach(layer grid rules world io)
  set(folder "${PROJECT_SOURCE_DIR}/src/${layer}")
  get_target_property(sources scree_${layer} SOURCES)
  list(FILTER sources EXCLUDE REGEX embedded_)
  list(TRANSFORM sources PREPEND "${folder}/")
  add_library(state_${layer} STATIC ${sources})
  target_include_directories(state_${layer} PUBLIC
    "$<TARGET_PROPERTY:scree_${layer},INCLUDE_DIRECTORIES>")
  target_compile_options(state_${layer}
    PUBLIC "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/extra_rows.h\"" PRIVATE -O0)
  target_link_libraries(state_${layer} PUBLIC ${lower})
  # The linter has seen these files already.
  set_target_properties(state_${layer} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  scree_warnings(state_${layer})
  set(lower state_${layer})
endforeach()

scree_embed(state_io scenes)
scree_embed_released(state_io "${PROJECT_SOURCE_DIR}/src/io/released")
target_link_libraries(state_grid PRIVATE $<IF:$<TARGET_EXISTS:hwy::hwy>,hwy::hwy,hwy>)
set(kernels "${PROJECT_SOURCE_DIR}/src/grid/vector/kernels.cpp")
get_source_file_property(targets "${kernels}" TARGET_DIRECTORY scree_grid COMPILE_DEFINITIONS)
set_source_files_properties("${kernels}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "${targets}")

scree_test(state LINK state_io)
target_compile_definitions(state_test PRIVATE
  SCREE_VERSION1="${PROJECT_SOURCE_DIR}/tests/promises/version1/")
