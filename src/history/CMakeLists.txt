scree_library(history PUBLIC scree_world)
