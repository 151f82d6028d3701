scree_library(words PUBLIC scree_pack)
