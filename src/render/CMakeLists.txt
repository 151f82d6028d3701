scree_library(render
  SOURCES lighting.cpp painter.cpp renderer.cpp styles.cpp thermal.cpp
  PUBLIC scree_world)
