scree_dependency(SDL2 https://github.com/libsdl-org/SDL release-2.26.5)
scree_library(desktop SOURCES play.cpp PRIVATE SDL2::SDL2)
