puzzles_add_test(josephus names_test.cpp order_test.cpp own_steps_test.cpp questions_test.cpp text_test.cpp)
