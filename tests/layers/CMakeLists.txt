# A source that includes a header compiles in a layer above it, and not in one below.
function(scree_layer_test layer header outcome)
  string(MAKE_C_IDENTIFIER "${layer}_${outcome}_${header}" name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include \"@header@\"\n" @ONLY)
  add_test(NAME Layers.${name} COMMAND_EXPAND_LISTS COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -M
    "-I$<JOIN:$<TARGET_PROPERTY:scree_${layer},INCLUDE_DIRECTORIES>,;-I>" ${name}.cpp)
  set_tests_properties(Layers.${name} PROPERTIES LABELS layers)
  if(outcome STREQUAL "lacks")
    set_tests_properties(Layers.${name} PROPERTIES
      PASS_REGULAR_EXPRESSION "${header}(: No such file|' file not found)")
  endif()
endfunction()

if(NOT MSVC)
  scree_layer_test(rules grid/grid.h sees)
  scree_layer_test(grid rules/strip.h lacks)
  scree_layer_test(pack scree/world.h lacks)
  scree_layer_test(io io/native/link.h lacks)
  scree_layer_test(sound scree/world.h lacks)
  scree_layer_test(editor importers/importers.h lacks)
endif()
