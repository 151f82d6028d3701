# scree::scree, the one target that other projects link. It is a single archive of the engine's
# parts and shows include/scree alone, so that neither their names nor their headers are a promise.

add_library(scree_engine STATIC)
add_library(scree::scree ALIAS scree_engine)
foreach(part base platform pack grid rules world render io)
  target_sources(scree_engine PRIVATE $<TARGET_OBJECTS:scree_${part}>)
  add_dependencies(scree_engine scree_${part})
endforeach()
set_target_properties(scree_engine PROPERTIES OUTPUT_NAME scree EXPORT_NAME scree
  LINKER_LANGUAGE CXX)
target_include_directories(scree_engine INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(scree_engine INTERFACE cxx_std_20)
target_link_options(scree_engine INTERFACE
  "$<BUILD_INTERFACE:$<TARGET_PROPERTY:scree_platform,INTERFACE_LINK_OPTIONS>>")

# What the parts need at link time, which the installed package looks for again.
set(scree_link_packages "")
if(NOT EMSCRIPTEN)
  list(APPEND scree_link_packages hwy)
  target_link_libraries(scree_engine PRIVATE
    "$<BUILD_INTERFACE:$<IF:$<TARGET_EXISTS:hwy::hwy>,hwy::hwy,hwy>>$<INSTALL_INTERFACE:hwy::hwy>")
endif()
if(SCREE_USE_TBB)
  list(APPEND scree_link_packages TBB)
  target_link_libraries(scree_engine PRIVATE
    "$<BUILD_INTERFACE:TBB::tbb>$<INSTALL_INTERFACE:TBB::tbb>")
endif()
