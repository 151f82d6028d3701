scree_library(editor
  SOURCES autosave.cpp bindings.cpp camera.cpp card.cpp chords.cpp command_table.cpp commands.cpp
    documents.cpp drag.cpp edit.cpp editor.cpp history.cpp imports.cpp lists.cpp moments.cpp
    pace.cpp palette.cpp pictures.cpp playback.cpp pointer.cpp readout.cpp screen.cpp
    selection.cpp session.cpp settings.cpp shapes.cpp stamp.cpp stretch.cpp text.cpp timeline.cpp
    tools.cpp views.cpp workshop.cpp
  PUBLIC scree_io scree_render)
