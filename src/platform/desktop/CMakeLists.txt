scree_dependency(SDL2 https://github.com/libsdl-org/SDL release-2.26.5)

scree_library(platform_desktop PUBLIC scree_platform_native PRIVATE SDL2::SDL2)
