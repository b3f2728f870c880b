puzzles_add_test(queens_list find_test.cpp list_test.cpp)
