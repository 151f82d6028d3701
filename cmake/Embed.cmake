# Compiles text files into a library, so that the program needs no data folder.

if(CMAKE_SCRIPT_MODE_FILE)
  include("${CMAKE_CURRENT_LIST_DIR}/ReadEmbedded.cmake")
  set(arrays "")
  set(entries "")
  set(index 0)
  foreach(file IN LISTS FILES)
    read_embedded("${ROOT}/${file}" text)
    string(HEX "${text}" bytes)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(REGEX REPLACE "^[^/]+/([^/.]+).*" "\\1" name "${file}")
    string(APPEND arrays "constexpr char kText${index}[] = {${bytes}0};\n")
    string(APPEND entries "{\"${name}\", \"${file}\", {kText${index}, sizeof kText${index} - 1}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\nnamespace scree::detail {\nnamespace {\n"
    "${arrays}constexpr EmbeddedFile kFiles[] = {\n${entries}};\n}\n"
    "std::span<const EmbeddedFile> embedded_${FOLDER}() { return kFiles; }\n}\n")
  return()
endif()

# scree_embed(TARGET FOLDER) defines embedded_FOLDER(), which lists every .toml file under FOLDER.
function(scree_embed target folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/${folder}/*.toml")
  list(TRANSFORM files PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE paths)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_${folder}.cpp")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFOLDER=${folder}" "-DFILES=${files}"
      "-DOUTPUT=${output}" "-DSTRIP_COMMENTS=${EMSCRIPTEN}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${paths} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding ${folder}/" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()
