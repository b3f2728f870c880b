puzzles_add_test(lesson animation_test.cpp trace_test.cpp)
# The thread sanitizer holds back the signals that the player waits for.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  target_sources(test_lesson PRIVATE player_test.cpp)
endif()
target_compile_definitions(test_lesson PRIVATE PUZZLES_COMMAND="$<TARGET_FILE:puzzles_cli>")
add_dependencies(test_lesson puzzles_cli)
