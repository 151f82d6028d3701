scree_test(physics
  SOURCES chemistry_test.cpp heat_test.cpp liquids_test.cpp motion_test.cpp scenes_test.cpp
    standard_pack_test.cpp
  LINK scree_io)
