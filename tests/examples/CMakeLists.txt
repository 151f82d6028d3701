if(NOT SCREE_BUILD_EXAMPLES)
  return()
endif()

# The C++ blocks of the manual's page, in order, make one test.
set(page "${PROJECT_SOURCE_DIR}/docs/embedding.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
file(READ "${page}" rest)
set(blocks "")
while(rest MATCHES "```cpp\n([^`]*)```(.*)")
  string(APPEND blocks "${CMAKE_MATCH_1}")
  set(rest "${CMAKE_MATCH_2}")
endwhile()
if(NOT blocks MATCHES "^((#include[^\n]*\n+)+)(.*assert.*)")
  message(FATAL_ERROR "${page} has no C++ that starts with its includes and asserts something")
endif()
set(includes "${CMAKE_MATCH_1}")
string(REPLACE "assert(" "ASSERT_TRUE(" statements "${CMAKE_MATCH_3}")
file(CONFIGURE OUTPUT manual_test.cpp @ONLY CONTENT
  "#include <gtest/gtest.h>\n@includes@TEST(Embedding, TheManualsExamplesHold) {\n@statements@}\n")

scree_test(examples
  SOURCES "${CMAKE_CURRENT_BINARY_DIR}/manual_test.cpp"
  LINK digger_game)
target_include_directories(examples_test PRIVATE "${PROJECT_SOURCE_DIR}/examples")

add_test(NAME Pile.ComesToRest COMMAND pile)
set_tests_properties(Pile.ComesToRest PROPERTIES LABELS examples TIMEOUT 120
  PASS_REGULAR_EXPRESSION "~#+~.*\n120 grains at rest")
if(TARGET digger)
  add_test(NAME Digger.RunsInAWindow COMMAND digger 20)
  set_tests_properties(Digger.RunsInAWindow PROPERTIES LABELS examples
    ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy;SDL_RENDER_DRIVER=software")
endif()
