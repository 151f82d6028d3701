add_executable(binding_timer EXCLUDE_FROM_ALL timer.cpp)
target_link_libraries(binding_timer PRIVATE scree::scree scree::c)
scree_warnings(binding_timer)
