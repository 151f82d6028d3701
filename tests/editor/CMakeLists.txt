include(Catalogues)

scree_test(editor LINK scree_editor)
scree_embed_catalogues(editor_test)
target_compile_definitions(editor_test PRIVATE SCREE_SCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/scripts")
