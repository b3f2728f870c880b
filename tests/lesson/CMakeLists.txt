puzzles_add_test(lesson animation_test.cpp player_test.cpp trace_test.cpp)
target_compile_definitions(test_lesson PRIVATE PUZZLES_COMMAND="$<TARGET_FILE:puzzles_cli>")
add_dependencies(test_lesson puzzles_cli)
