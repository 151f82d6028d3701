# Builds as part of Scree, or alone against an installed Scree.
cmake_minimum_required(VERSION 3.25)
project(scree_examples LANGUAGES CXX)

if(NOT TARGET scree::scree)
  find_package(scree REQUIRED)
endif()

add_executable(pile pile.cpp)
target_link_libraries(pile PRIVATE scree::scree)

add_library(digger_game STATIC digger/cave.cpp digger/game.cpp digger/picture.cpp digger/sound.cpp)
target_link_libraries(digger_game PUBLIC scree::scree)

if(NOT TARGET SDL2::SDL2)
  find_package(SDL2 QUIET)
endif()
if(TARGET SDL2::SDL2)
  add_executable(digger digger/main.cpp)
  target_link_libraries(digger PRIVATE digger_game SDL2::SDL2)
else()
  message(STATUS "SDL2 was not found, so the digger game is left out.")
endif()
