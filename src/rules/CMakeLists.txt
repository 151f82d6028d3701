scree_library(rules
  SOURCES burn.cpp fall.cpp rise.cpp sinking.cpp slide.cpp step.cpp strip.cpp sweep.cpp
    transmute.cpp
  PUBLIC scree_grid)
