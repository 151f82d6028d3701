scree_test(world SOURCES api_test.cpp invariants_test.cpp LINK scree_world)
