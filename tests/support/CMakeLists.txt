puzzles_add_test(support number_test.cpp text_test.cpp threads_test.cpp)
