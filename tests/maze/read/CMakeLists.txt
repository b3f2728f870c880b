puzzles_add_test(maze_read read_test.cpp)
