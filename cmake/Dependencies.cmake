# Libraries come from the system where it has them, and otherwise from a pinned tag.
# Each folder asks for its own, so that a build fetches only what it uses.

include(FetchContent)

# scree_fetch(PACKAGE) builds what was declared with its own settings, and not with ours.
function(scree_fetch package)
  # CMake 4 refuses a project that asks for less, as the pinned oneTBB and SDL do.
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  set(CMAKE_UNITY_BUILD OFF)
  unset(CMAKE_CXX_VISIBILITY_PRESET)
  unset(CMAKE_VISIBILITY_INLINES_HIDDEN)
  FetchContent_MakeAvailable(${package})
endfunction()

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
    scree_fetch(${package})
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
  elseif(CMAKE_CROSSCOMPILING)
    # The system's whole include folder would shadow the other platform's C library.
    string(REGEX MATCH "^[^/]+" entry "${header}")
    set(links "${PROJECT_BINARY_DIR}/header-links")
    file(MAKE_DIRECTORY "${links}")
    file(CREATE_LINK "${include}/${entry}" "${links}/${entry}" SYMBOLIC)
    set(include "${links}")
  endif()
  add_library(scree::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(scree::${name} INTERFACE "${include}")
endfunction()
