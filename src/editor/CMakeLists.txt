scree_library(editor PUBLIC scree_history scree_io scree_words)
