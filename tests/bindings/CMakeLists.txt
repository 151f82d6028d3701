if(NOT SCREE_BUILD_C)
  return()
endif()
scree_test(bindings LINK scree::c)
add_subdirectory(timing)

# The manual's program in each language. apps/web/tests/headless.spec.ts has the fourth.
set(page "${PROJECT_SOURCE_DIR}/docs/bindings.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
file(READ "${page}" text)
foreach(language cpp c python)
  string(REGEX MATCH "```${language}\n([^`]*)```" block "${text}")
  file(CONFIGURE OUTPUT manual.${language} CONTENT "@CMAKE_MATCH_1@" @ONLY)
endforeach()
foreach(language cpp c)
  add_executable(manual_${language} "${CMAKE_CURRENT_BINARY_DIR}/manual.${language}")
  set_target_properties(manual_${language} PROPERTIES
    C_STANDARD 99 UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
endforeach()
target_link_libraries(manual_cpp PRIVATE scree::scree)
target_link_libraries(manual_c PRIVATE scree::c)

# Python cannot load a library that has a sanitizer in it.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  add_test(NAME Wheel.InstallsAndAgreesWithCAndCpp
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/try-wheel" $<TARGET_FILE:scree_c>
      "${CMAKE_CURRENT_BINARY_DIR}/manual.python" $<TARGET_FILE:manual_c> $<TARGET_FILE:manual_cpp>)
  set_tests_properties(Wheel.InstallsAndAgreesWithCAndCpp PROPERTIES LABELS bindings)
endif()
