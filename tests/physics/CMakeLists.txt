scree_test(physics LINK scree_io scree_words)
