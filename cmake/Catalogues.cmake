# Compiles the translations in po/ with gettext.

if(CMAKE_SCRIPT_MODE_FILE)
  set(arrays "")
  set(entries "")
  foreach(file IN LISTS FILES)
    cmake_path(GET file STEM code)
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND arrays "constexpr char k${code}[] = \"${bytes}\";\n")
    string(APPEND entries "{\"${code}\", {}, {k${code}, sizeof k${code} - 1}},\n")
  endforeach()
  file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\nnamespace scree::detail {\nnamespace {\n"
    "${arrays}constexpr EmbeddedFile kCatalogues[] = {\n${entries}};\n}\n"
    "std::span<const EmbeddedFile> embedded_catalogues() { return kCatalogues; }\n}\n")
  return()
endif()

# scree_catalogues(VARIABLE) makes catalogues/CODE.mo in the current build folder, and lists them.
function(scree_catalogues variable)
  find_program(SCREE_MSGFMT msgfmt REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/catalogues")
  set(compiled "")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM code)
    list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/catalogues/${code}.mo")
    add_custom_command(OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/catalogues/${code}.mo" DEPENDS "${source}"
      COMMAND "${SCREE_MSGFMT}" --no-hash --endianness=little "${source}"
        -o "${CMAKE_CURRENT_BINARY_DIR}/catalogues/${code}.mo" VERBATIM)
  endforeach()
  set(${variable} ${compiled} PARENT_SCOPE)
endfunction()

# scree_embed_catalogues(TARGET) defines embedded_catalogues().
function(scree_embed_catalogues target)
  scree_catalogues(files)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_catalogues.cpp")
  add_custom_command(OUTPUT "${output}" DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DOUTPUT=${output}"
      -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
