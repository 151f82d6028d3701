scree_library(render API render.h PUBLIC scree_world)
