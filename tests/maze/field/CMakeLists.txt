puzzles_add_test(maze_field ask_test.cpp field_test.cpp read_costs_test.cpp)
