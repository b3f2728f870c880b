puzzles_add_test(queens_boards board_file_test.cpp check_test.cpp complete_test.cpp draw_test.cpp)
