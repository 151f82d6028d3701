scree_test(physics
  SOURCES air_test.cpp blasts_test.cpp chemistry_test.cpp circuits_test.cpp heat_test.cpp
    life_test.cpp liquids_test.cpp motion_test.cpp pinned_test.cpp scenes_test.cpp
    standard_pack_test.cpp
  LINK scree_io)
