scree_library(reference PUBLIC scree_world)
