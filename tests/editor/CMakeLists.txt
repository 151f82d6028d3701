scree_test(editor
  SOURCES controls_test.cpp devices_test.cpp documents_test.cpp history_test.cpp imports_test.cpp
    panels_test.cpp tools_test.cpp
  LINK scree_editor)
