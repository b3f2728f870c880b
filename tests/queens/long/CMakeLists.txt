puzzles_add_test(queens_long checkpoint_test.cpp merge_test.cpp run_test.cpp)

add_test(NAME queens_kill_and_resume COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/kill-and-resume $<TARGET_FILE:puzzles_cli>)
set_tests_properties(queens_kill_and_resume PROPERTIES LABELS transcript)
