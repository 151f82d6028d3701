scree_header_library(toml toml++/toml.h https://github.com/marzer/tomlplusplus v3.3.0 include)
scree_header_library(utf8 utf8/unchecked.h https://github.com/nemtrif/utfcpp v3.2.3 source)

scree_library(base API color.h execution.h geometry.h limits.h result.h
  PRIVATE scree::toml scree::utf8)
set_source_files_properties(toml/parse_toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
