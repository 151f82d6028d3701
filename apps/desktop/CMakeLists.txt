find_package(Threads REQUIRED)
include(Catalogues)
include(Fonts.cmake)

# ImGui 1.87 changed how input reaches it, so any other version than 1.86 is passed over.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND AND NOT CMAKE_DISABLE_FIND_PACKAGE_imgui)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET GLOBAL imgui=1.86)
endif()
if(imgui_FOUND)
  add_library(scree_imgui INTERFACE)
  target_link_libraries(scree_imgui INTERFACE PkgConfig::imgui SDL2::SDL2)
else()
  FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui GIT_TAG v1.86
    GIT_SHALLOW ON)
  FetchContent_MakeAvailable(imgui)
  set(sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
    backends/imgui_impl_sdl.cpp misc/cpp/imgui_stdlib.cpp)
  list(TRANSFORM sources PREPEND "${imgui_SOURCE_DIR}/")
  add_library(scree_imgui STATIC ${sources})
  set_target_properties(scree_imgui PROPERTIES UNITY_BUILD OFF)
  target_include_directories(scree_imgui SYSTEM PUBLIC
    "${imgui_SOURCE_DIR}" "${imgui_SOURCE_DIR}/misc/cpp")
  target_link_libraries(scree_imgui PUBLIC SDL2::SDL2)
endif()

scree_library(desktop
  PUBLIC scree_editor scree_io_native scree_platform_desktop
  PRIVATE scree_imgui scree_importers_native Threads::Threads)
target_sources(scree_desktop PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/fonts.cpp")
scree_embed_catalogues(scree_desktop)
target_compile_definitions(scree_desktop PUBLIC IMGUI_DEFINE_MATH_OPERATORS)
# Nearly all of a file's compile time would go on library headers.
set_target_properties(scree_desktop PROPERTIES UNITY_BUILD ON)
