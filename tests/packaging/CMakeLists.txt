if(NOT TARGET scree)
  return()
endif()
add_test(NAME Packaging.ManualAndCompletionFollowTheProgram
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/in-step" $<TARGET_FILE:scree>)
set_tests_properties(Packaging.ManualAndCompletionFollowTheProgram PROPERTIES LABELS packaging)
