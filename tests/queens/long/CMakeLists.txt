puzzles_add_test(queens_long check_total_test.cpp checkpoint_test.cpp estimate_test.cpp merge_test.cpp run_test.cpp)
target_link_libraries(test_queens_long PRIVATE ${CMAKE_DL_LIBS})

add_test(NAME queens_kill_and_resume COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/kill-and-resume $<TARGET_FILE:puzzles_cli>)
set_tests_properties(queens_kill_and_resume PROPERTIES LABELS transcript)
