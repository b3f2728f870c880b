puzzles_add_test(maze_routes routes_test.cpp worksheet_test.cpp)
