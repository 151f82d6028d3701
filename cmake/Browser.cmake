# Settings for the browser, where every byte is downloaded: code is small unless it is hot.

set(CMAKE_CXX_FLAGS_MINSIZEREL -DNDEBUG)
add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
  -fno-exceptions -fno-rtti -flto)
add_link_options(-Oz)

# The reference is as well optimised as the engine.
set(scree_hot "scree_grid$<SEMICOLON>scree_rules$<SEMICOLON>scree_render$<SEMICOLON>scree_reference")
# Emscripten turns inlining off wherever it sees -Oz, even ahead of -O3, so Clang is told directly.
add_compile_options(-O3
  "$<$<NOT:$<IN_LIST:$<TARGET_PROPERTY:NAME>,${scree_hot}>>:SHELL:-Xclang -Oz>")
