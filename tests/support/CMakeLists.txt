puzzles_add_test(support library_test.cpp machine_test.cpp number_test.cpp text_test.cpp threads_test.cpp)
