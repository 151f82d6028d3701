# Settings for the browser, where every byte is downloaded: code is small unless it is hot.

set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
  -fno-exceptions -fno-rtti -flto)

# Called once every target is declared. The reference is as well optimised as the engine.
function(scree_optimise_hot_code)
  foreach(name grid rules render reference)
    if(TARGET scree_${name})
      get_target_property(type scree_${name} TYPE)
      if(NOT type STREQUAL "INTERFACE_LIBRARY")
        target_compile_options(scree_${name} PRIVATE -O3)
      endif()
    endif()
  endforeach()
endfunction()
cmake_language(DEFER CALL scree_optimise_hot_code)
