scree_test(sound LINK scree_io scree_sound_listener)
