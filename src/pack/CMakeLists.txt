include(Embed)
scree_header_library(toml toml++/toml.h https://github.com/marzer/tomlplusplus v3.3.0 include)

scree_library(pack
  SOURCES changes.cpp compile.cpp devices.cpp document.cpp element_page.cpp pack.cpp parse_toml.cpp
    properties.cpp source.cpp suggestion.cpp text.cpp value.cpp warnings.cpp write_toml.cpp
    $<IF:$<BOOL:${EMSCRIPTEN}>,no_disk.cpp,disk.cpp>
  PRIVATE scree::toml)
scree_embed(scree_pack packs)
set_source_files_properties(parse_toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# An inconsistent built-in pack fails the build.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
  add_executable(scree_pack_checker checker.cpp)
  target_link_libraries(scree_pack_checker PRIVATE scree_pack)
  scree_warnings(scree_pack_checker)
  set_target_properties(scree_pack_checker PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_custom_command(OUTPUT packs.checked
    COMMAND scree_pack_checker
    COMMAND "${CMAKE_COMMAND}" -E touch packs.checked
    DEPENDS scree_pack_checker
    COMMENT "Checking the built-in packs")
  add_custom_target(scree_check_packs ALL DEPENDS packs.checked)
endif()
