# What is installed, in two components: the library and the program.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(config "${CMAKE_INSTALL_LIBDIR}/cmake/scree")
install(TARGETS scree_engine EXPORT scree-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
if(SCREE_BUILD_C)
  install(TARGETS scree_c EXPORT scree-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
endif()
install(DIRECTORY ../include/scree TYPE INCLUDE)
install(EXPORT scree-targets NAMESPACE scree:: DESTINATION "${config}")
configure_file(scree-config.cmake.in scree-config.cmake @ONLY)
write_basic_package_version_file(scree-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/scree-config.cmake"
  "${CMAKE_CURRENT_BINARY_DIR}/scree-config-version.cmake" DESTINATION "${config}")
install(DIRECTORY ../examples TYPE DOC)

if(NOT SCREE_BUILD_PROGRAM)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(share "${CMAKE_INSTALL_DATADIR}")
install(TARGETS scree)
install(DIRECTORY ../docs/ TYPE DOC)
install(FILES completion.bash DESTINATION "${share}/bash-completion/completions" RENAME scree)
if(SCREE_BUILD_DESKTOP)
  install(FILES scree.desktop DESTINATION "${share}/applications")
  install(FILES scree.xml DESTINATION "${share}/mime/packages")
  install(FILES ../apps/web/public/icon.svg DESTINATION "${share}/icons/hicolor/scalable/apps"
    RENAME scree.svg)
endif()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  set(manual "${CMAKE_CURRENT_BINARY_DIR}/scree.1.gz")
  install(CODE "execute_process(
    COMMAND [[${CMAKE_CURRENT_SOURCE_DIR}/manual]] [[$<TARGET_FILE:scree>]] COMMAND gzip -9n
    OUTPUT_FILE [[${manual}]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

# scripts/package writes this: our licence, and those of what is compiled in.
install(FILES "${PROJECT_BINARY_DIR}/copyright" TYPE DOC OPTIONAL)

if(PROJECT_IS_TOP_LEVEL)
  include(Packages.cmake)
endif()
