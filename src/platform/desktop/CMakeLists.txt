scree_dependency(SDL2 https://github.com/libsdl-org/SDL release-2.26.5 SDL2_DISABLE_INSTALL=ON)

scree_library(platform_desktop PUBLIC scree_platform_native PRIVATE SDL2::SDL2)
# The program has a `main` of its own.
target_compile_definitions(scree_platform_desktop PUBLIC SDL_MAIN_HANDLED)
