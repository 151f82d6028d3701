find_package(Threads REQUIRED)
scree_test(threads LINK scree_world Threads::Threads)
