# The binding is plain C++. A native build declares it without building it, for clang-tidy to find.
add_library(scree_web_exchange OBJECT EXCLUDE_FROM_ALL
  binding/describe_world.cpp binding/exchange.cpp binding/json.cpp binding/source.cpp
  binding/strtod.cpp)
target_include_directories(scree_web_exchange PUBLIC binding)
target_link_libraries(scree_web_exchange PUBLIC scree_io)
scree_warnings(scree_web_exchange)

set(splitter "${CMAKE_CURRENT_SOURCE_DIR}/tools/split-module.js")

# That is a quarter smaller than gzip makes it, and many hosts do not compress a module at all.
function(scree_compress target module split)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND node "${splitter}" "${module}" "${split}"
    COMMAND xz -f -T1 --check=crc32 --lzma2=preset=9e,pb=0,lc=3,dict=2MiB "${split}")
endfunction()

# scree_wasm(NAME [BARE] [ANNEXED] SOURCES ... LINK ...) declares NAME.split.xz, which needs no script from
# Emscripten. A BARE module has no heap, and so no part in the exchange of text. An ANNEXED one
# has NAME_annex.split.xz beside it.
function(scree_wasm name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "BARE;ANNEXED" "" "SOURCES;LINK")
  if(arg_BARE)
    set(memory -sTOTAL_STACK=64KB -sINITIAL_MEMORY=192KB)
  else()
    set(memory -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=1MB -sINITIAL_MEMORY=8MB)
    list(PREPEND arg_LINK scree_web_exchange)
  endif()
  if(EMSCRIPTEN)
    add_executable(${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
    set(imports "${CMAKE_CURRENT_SOURCE_DIR}/binding/imports.js")
    set_target_properties(${name} PROPERTIES SUFFIX .wasm LINK_DEPENDS "${imports};${splitter}")
    target_link_options(${name} PRIVATE -flto -msimd128 -fno-exceptions --no-entry
      "--js-library=${imports}" -Wl,--wrap=strtod
      -sSTANDALONE_WASM -sFILESYSTEM=0 -sERROR_ON_UNDEFINED_SYMBOLS=1 ${memory}
      # A large function that is inlined into its one caller compresses less well.
      -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=50)
    set(stem "$<TARGET_FILE_DIR:${name}>/${name}")
    if(arg_ANNEXED)
      set(carver "${CMAKE_CURRENT_SOURCE_DIR}/tools/carve-annex.js")
      set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS "${carver}")
      # The carver goes by the names of functions. This allocator is the smaller.
      target_link_options(${name} PRIVATE --profiling-funcs -sMALLOC=emmalloc)
      add_custom_command(TARGET ${name} POST_BUILD VERBATIM
        COMMAND node "${carver}" "${stem}.wasm" "${stem}.first" "${stem}_annex.wasm")
      scree_compress(${name} "${stem}.first" "${stem}.split")
      scree_compress(${name} "${stem}_annex.wasm" "${stem}_annex.split")
    else()
      scree_compress(${name} "${stem}.wasm" "${stem}.split")
    endif()
  else()
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${arg_SOURCES})
  endif()
  target_link_libraries(${name} PRIVATE ${arg_LINK})
  scree_warnings(${name})
endfunction()

scree_wasm(scree_web ANNEXED
  SOURCES binding/annexed.cpp binding/catalogue.cpp binding/exports.cpp binding/language.cpp
  LINK scree_editor scree_importers)
scree_wasm(scree_web_import
  SOURCES binding/importing.cpp binding/language.cpp
  LINK scree_importers scree_words)
scree_wasm(scree_web_mixer BARE SOURCES binding/mixing.cpp LINK scree_sound)
scree_wasm(scree_web_bench SOURCES binding/benchmark.cpp LINK scree_bench)
scree_wasm(scree_web_headless SOURCES binding/headless.cpp binding/headless_game.cpp LINK scree_io scree_render)

if(EMSCRIPTEN)
  set(generated "${PROJECT_BINARY_DIR}/generated")
  file(MAKE_DIRECTORY "${generated}")
  add_custom_command(OUTPUT "${generated}/types.ts" "${generated}/describe.cpp"
    COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/tools/generate-types.js" "${generated}"
      "${CMAKE_CXX_COMPILER}" -std=c++20 -x c++ "${CMAKE_CURRENT_SOURCE_DIR}/binding/shared_types.h"
      -I "${PROJECT_SOURCE_DIR}/src" -I "${PROJECT_SOURCE_DIR}/include"
      -Wno-pragma-once-outside-header -MD -MF "${generated}/types.d" -MT "${generated}/types.ts"
    DEPENDS tools/generate-types.js
    DEPFILE "${generated}/types.d"
    COMMENT "Generating the page's types" VERBATIM)
  add_custom_target(scree_web_types DEPENDS "${generated}/types.ts")
  target_sources(scree_web PRIVATE "${generated}/describe.cpp")
  include(Catalogues)
  scree_catalogues(catalogues)
  add_custom_target(scree_catalogues DEPENDS ${catalogues})
  add_dependencies(scree_web scree_web_types scree_catalogues)

  target_compile_definitions(scree_base PRIVATE TOML_INT_CHARCONV=1 TOML_FLOAT_CHARCONV=1)
  target_compile_options(scree_base PRIVATE
    "SHELL:-include '${CMAKE_CURRENT_SOURCE_DIR}/binding/float_from_chars.h'")
endif()
