puzzles_add_test(checking answers_test.cpp)
