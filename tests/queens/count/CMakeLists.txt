puzzles_add_test(queens_count count_test.cpp split_test.cpp)
