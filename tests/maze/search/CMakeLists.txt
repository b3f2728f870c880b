puzzles_add_test(maze_search route_test.cpp search_test.cpp)
