scree_library(render
  SOURCES flow.cpp lighting.cpp painter.cpp renderer.cpp styles.cpp thermal.cpp
  PUBLIC scree_world)
