scree_test(rules LINK scree_reference)
