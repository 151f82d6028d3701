scree_test(base LINK scree_base)
