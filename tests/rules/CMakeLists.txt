scree_test(rules SOURCES classic_test.cpp statistics_test.cpp LINK scree_reference)
