include(Embed)

scree_library(editor PUBLIC scree_history scree_io scree_sound_listener scree_words)
scree_embed(scree_editor workshop)
