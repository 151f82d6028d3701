scree_test(render SOURCES render_test.cpp LINK scree_render)
