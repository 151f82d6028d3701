scree_test(render LINK scree_io)
