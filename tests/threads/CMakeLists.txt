find_package(Threads REQUIRED)
scree_test(threads SOURCES threads_test.cpp LINK scree_world Threads::Threads)
