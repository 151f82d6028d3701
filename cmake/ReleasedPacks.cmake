# Compiles the released packs into a library. Each is kept as pieces of today's packs and of the
# lines that those no longer have, so that a page does not download a second copy.

if(CMAKE_SCRIPT_MODE_FILE)
  cmake_minimum_required(VERSION 3.25)
  include("${CMAKE_CURRENT_LIST_DIR}/ReadEmbedded.cmake")
  set(pool "")
  foreach(file IN LISTS PACKS)
    read_embedded("${file}" text)
    string(APPEND pool "${text}")
  endforeach()

  set(former "")
  set(arrays "")
  set(entries "")
  foreach(file IN LISTS RELEASED)
    file(READ "${file}" rest)
    set(pieces "")
    set(piece "")
    set(start 0)
    while(NOT rest STREQUAL "")
      string(REGEX MATCH "^[^\n]*\n*" line "${rest}")
      string(LENGTH "${line}" length)
      string(SUBSTRING "${rest}" ${length} -1 rest)
      string(FIND "${pool}" "${line}" found)
      if(found EQUAL -1)
        string(APPEND pool "${line}")
        string(APPEND former "${line}")
      endif()
      string(FIND "${pool}" "${piece}${line}" found)
      if(found EQUAL -1)
        string(LENGTH "${piece}" length)
        string(APPEND pieces "{${start},${length}},")
        set(piece "")
        string(FIND "${pool}" "${line}" found)
      endif()
      string(APPEND piece "${line}")
      set(start ${found})
    endwhile()
    string(LENGTH "${piece}" length)
    cmake_path(GET file STEM name)
    string(MAKE_C_IDENTIFIER "k_${name}" array)
    string(APPEND arrays "constexpr ReleasedPack::Piece ${array}[] = {${pieces}{${start},${length}}};\n")
    string(APPEND entries "{\"${name}\", ${array}},\n")
  endforeach()

  string(HEX "${former}" former)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," former "${former}")
  file(WRITE "${OUTPUT}" "#include \"io/released_packs.h\"\nnamespace scree::io {\nnamespace {\n"
    "constexpr char kFormer[] = {${former}0};\n${arrays}"
    "constexpr ReleasedPack kReleased[] = {\n${entries}};\n}\n"
    "std::span<const ReleasedPack> released_packs() { return kReleased; }\n"
    "std::string_view former_pack_lines() { return {kFormer, sizeof kFormer - 1}; }\n}\n")
  return()
endif()

# scree_embed_released(TARGET FOLDER) defines what io/released_packs.h declares, from FOLDER/*.toml.
function(scree_embed_released target folder)
  file(GLOB_RECURSE packs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/packs/*.toml")
  file(GLOB released CONFIGURE_DEPENDS "${folder}/*.toml")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_released.cpp")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DPACKS=${packs}" "-DRELEASED=${released}" "-DOUTPUT=${output}"
      "-DSTRIP_COMMENTS=${EMSCRIPTEN}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${packs} ${released} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding the released packs" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()
