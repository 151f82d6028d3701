# How the project's own libraries and tests are declared.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# In a unity build, a target's files all go into one unit.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

function(scree_warnings target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping memory in any "text" + std::string.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # This warning takes every file of the unit for a header.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${SCREE_WARNINGS_AS_ERRORS})
endfunction()

# scree_library(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...]) declares scree_NAME.
# Its headers are included by folder, as in "grid/cell.h".
function(scree_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(scree_${name} STATIC ${arg_SOURCES})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
  target_include_directories(scree_${name} PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<BUILD_INTERFACE:${parent}>")
  target_compile_features(scree_${name} PUBLIC cxx_std_20)
  target_link_libraries(scree_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  scree_warnings(scree_${name})
endfunction()

# scree_test(NAME SOURCES ... LINK ...) declares the GoogleTest program NAME_test, labelled NAME.
function(scree_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name}_test ${arg_SOURCES})
  target_include_directories(${name}_test PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name}_test PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  scree_warnings(${name}_test)
  if(NOT MSVC)
    # Optimising test code costs far more time than it saves.
    target_compile_options(${name}_test PRIVATE -O0)
  endif()
  set_target_properties(${name}_test PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${name})
endfunction()
