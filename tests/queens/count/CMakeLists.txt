puzzles_add_test(queens_count audit_test.cpp count_test.cpp split_test.cpp)
