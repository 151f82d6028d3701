scree_library(bench
  SOURCES bench.cpp history.cpp report.cpp scale.cpp speed.cpp suite.cpp upkeep.cpp
  PUBLIC scree_io
  PRIVATE scree_editor scree_reference)
