scree_test(world LINK scree_world)
