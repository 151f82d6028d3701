scree_header_library(cli11 CLI/CLI.hpp https://github.com/CLIUtils/CLI11 v2.1.2 include)
scree_header_library(json nlohmann/json.hpp https://github.com/nlohmann/json v3.11.2 single_include)
scree_dependency(fmt https://github.com/fmtlib/fmt 9.1.0)

scree_own_files(sources *.cpp)
add_executable(scree ${sources})
target_link_libraries(scree PRIVATE scree_bench scree_importers_native scree_io_native scree_words
  scree::cli11 scree::json fmt::fmt)
target_compile_definitions(scree PRIVATE SCREE_VERSION="${PROJECT_VERSION}")
scree_warnings(scree)
if(NOT MSVC)
  # Nothing here is hot, and CLI11 and nlohmann-json take long to optimise.
  target_compile_options(scree PRIVATE -O1)
endif()

if(TARGET scree_desktop)
  target_link_libraries(scree PRIVATE scree_desktop)
  target_compile_definitions(scree PRIVATE SCREE_HAS_DESKTOP)
endif()
if(TARGET scree_check_packs)
  add_dependencies(scree scree_check_packs)
endif()
