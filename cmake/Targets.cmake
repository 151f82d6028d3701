# How the project's own libraries and tests are declared.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# In a unity build, a target's files all go into one unit.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  # The engine goes into the C library too. With its names hidden, that costs no speed.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()

function(scree_warnings target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping memory in any "text" + std::string.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # `for_each_lane` allows vectors. A loop that has none is only slower.
    target_compile_options(${target} PRIVATE -Wno-pass-failed)
  endif()
  if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # This warning takes every file of the unit for a header.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${SCREE_WARNINGS_AS_ERRORS})
endfunction()

# scree_own_files(VARIABLE PATTERN) lists this folder's files, but for those of a subfolder that is
# a target of its own, and those that end in _posix or _windows and are for the other platform.
function(scree_own_files variable pattern)
  set(here "${CMAKE_CURRENT_SOURCE_DIR}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${here}" "${pattern}")
  file(GLOB others RELATIVE "${here}" */CMakeLists.txt)
  foreach(other IN LISTS others)
    cmake_path(GET other PARENT_PATH folder)
    list(FILTER files EXCLUDE REGEX "^${folder}/")
  endforeach()
  if(WIN32)
    list(FILTER files EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER files EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# scree_expose(TARGET FILE...) lets the target, and those that link to it, include these files.
# No folder of sources is on any include path: each target has a folder of stubs that lead to its
# own headers. A layer therefore cannot so much as include one that it does not link to.
function(scree_expose target)
  set(stubs "${PROJECT_BINARY_DIR}/headers/${target}")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE name)
    string(REGEX MATCH "^((include|src|apps|tests)/)?(.*)" name "${name}")
    file(CONFIGURE OUTPUT "${stubs}/${CMAKE_MATCH_3}" CONTENT "#include \"@file@\"\n" @ONLY)
  endforeach()
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${stubs}>")
endfunction()

# scree_library(NAME [API ...] [EXCEPT ...] [PUBLIC ...] [PRIVATE ...]) declares scree_NAME from
# this folder's sources, but for those in EXCEPT. Its headers are included by folder, as in
# "grid/cell.h". API lists the headers of include/scree that belong to it.
function(scree_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "API;EXCEPT;PUBLIC;PRIVATE")
  scree_own_files(sources *.cpp)
  scree_own_files(headers *.h)
  list(REMOVE_ITEM sources ${arg_EXCEPT})
  list(TRANSFORM arg_API PREPEND "${PROJECT_SOURCE_DIR}/include/scree/")
  add_library(scree_${name} STATIC ${sources})
  scree_expose(scree_${name} ${headers} ${arg_API})
  target_compile_features(scree_${name} PUBLIC cxx_std_20)
  foreach(lower IN LISTS arg_PUBLIC arg_PRIVATE)
    if(lower MATCHES "^scree_" AND NOT TARGET ${lower})
      message(FATAL_ERROR "scree_${name} may not link to ${lower}, which is a higher layer")
    endif()
  endforeach()
  target_link_libraries(scree_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(NOT MSVC)
    # Floats give one result everywhere only if no multiplication is fused with an addition.
    target_compile_options(scree_${name} PRIVATE -ffp-contract=off)
  endif()
  scree_warnings(scree_${name})
endfunction()

# scree_test(NAME [SOURCES ...] LINK ...) declares the GoogleTest program NAME_test, labelled NAME,
# from this folder's sources and any others.
function(scree_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  scree_own_files(sources *.cpp)
  add_executable(${name}_test ${sources} ${arg_SOURCES})
  target_include_directories(${name}_test PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name}_test PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  scree_warnings(${name}_test)
  if(WIN32)
    target_sources(${name}_test PRIVATE "${PROJECT_SOURCE_DIR}/apps/cli/windows.rc")
  endif()
  if(NOT MSVC)
    # Optimising test code costs far more time than it saves.
    target_compile_options(${name}_test PRIVATE -O0)
  endif()
  set_target_properties(${name}_test PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${name})
endfunction()
