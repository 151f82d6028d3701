scree_test(pack LINK scree_words)
target_compile_definitions(pack_test PRIVATE SCREE_SOURCE="${PROJECT_SOURCE_DIR}")

# The program that fails the build when a built-in pack is inconsistent.
if(TARGET scree_pack_checker)
  set(check_broken_pack scree_pack_checker "${CMAKE_CURRENT_SOURCE_DIR}/inconsistent.toml")
  add_test(NAME BuildCheck.FailsOnAnInconsistentPack COMMAND ${check_broken_pack})
  add_test(NAME BuildCheck.NamesTheMissingElement COMMAND ${check_broken_pack})
  set_tests_properties(BuildCheck.FailsOnAnInconsistentPack PROPERTIES WILL_FAIL ON LABELS pack)
  set_tests_properties(BuildCheck.NamesTheMissingElement PROPERTIES LABELS pack
    PASS_REGULAR_EXPRESSION "inconsistent.toml:3: unknown element \"ember\"")
endif()
