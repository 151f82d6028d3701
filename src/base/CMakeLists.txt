scree_header_library(toml toml++/toml.h https://github.com/marzer/tomlplusplus v3.3.0 include)

scree_library(base API color.h execution.h geometry.h limits.h result.h PRIVATE scree::toml)
set_source_files_properties(toml/parse_toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
