# Libraries come from the system where it has them, and otherwise from a pinned tag.
# Each folder asks for its own, so that a build fetches only what it uses.

include(FetchContent)

# scree_dependency(PACKAGE REPOSITORY TAG [OPTION=VALUE ...])
# The options configure a fetched copy.
macro(scree_dependency package repository tag)
  find_package(${package} QUIET GLOBAL)
  if(NOT ${package}_FOUND)
    foreach(setting ${ARGN})
      string(REPLACE "=" ";" setting "${setting}")
      set(${setting} CACHE INTERNAL "")
    endforeach()
    FetchContent_Declare(${package} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON SYSTEM)
    FetchContent_MakeAvailable(${package})
  endif()
endmacro()

# scree_header_library(NAME HEADER REPOSITORY TAG FOLDER) declares scree::NAME, for a library that
# is used through its headers alone. HEADER is as it is included; FOLDER holds it in the repository.
function(scree_header_library name header repository tag folder)
  if(TARGET scree::${name})
    return()
  endif()
  find_path(SCREE_${name}_INCLUDE ${header} PATHS /usr/include /usr/local/include
    NO_CMAKE_FIND_ROOT_PATH)
  set(include "${SCREE_${name}_INCLUDE}")
  if(NOT include)
    FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON
      SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    set(include "${${name}_SOURCE_DIR}/${folder}")
  elseif(EMSCRIPTEN)
    # The system's whole include folder would shadow Emscripten's C library.
    string(REGEX MATCH "^[^/]+" entry "${header}")
    set(links "${PROJECT_BINARY_DIR}/header-links")
    file(MAKE_DIRECTORY "${links}")
    file(CREATE_LINK "${include}/${entry}" "${links}/${entry}" SYMBOLIC)
    set(include "${links}")
  endif()
  add_library(scree::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(scree::${name} INTERFACE "${include}")
endfunction()
