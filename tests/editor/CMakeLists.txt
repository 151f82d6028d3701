scree_test(editor LINK scree_editor)
