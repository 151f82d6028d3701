# The mixer links to nothing, so that a page can fetch it as a tiny module of its own.
scree_library(sound)
if(NOT MSVC)
  # With this, `sqrt` is one instruction, and the samples are the same everywhere.
  target_compile_options(scree_sound PRIVATE -fno-math-errno)
endif()

add_subdirectory(listener)
