puzzles_add_test(maze_read properties_test.cpp read_test.cpp)
