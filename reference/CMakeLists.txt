scree_library(reference SOURCES reference.cpp PUBLIC scree_world)
