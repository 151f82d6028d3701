scree_test(rules LINK scree_reference scree_io)
target_compile_definitions(rules_test PRIVATE SCREE_SOURCE="${PROJECT_SOURCE_DIR}")
