# Settings for the browser, where every byte is downloaded: code is small unless it is hot.

set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
# Wherever it sees -Oz, even ahead of -O3, Emscripten otherwise forbids all inlining.
add_compile_options(-sINLINING_LIMIT=0 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
  -fno-exceptions -fno-rtti -flto)

# Called once every target is declared. The reference is as well optimised as the engine.
function(scree_optimise_hot_code)
  foreach(name grid rules render reference)
    target_compile_options(scree_${name} PRIVATE -O3)
  endforeach()
endfunction()
cmake_language(DEFER CALL scree_optimise_hot_code)
