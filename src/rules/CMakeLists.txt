scree_library(rules PUBLIC scree_grid)
