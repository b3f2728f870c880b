puzzles_add_test(josephus order_test.cpp questions_test.cpp text_test.cpp)
