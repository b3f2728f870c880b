find_package(CLI11 REQUIRED)

add_executable(puzzles_cli command.cpp main.cpp output.cpp parser.cpp progress_bar.cpp)
puzzles_compile(puzzles_cli)
target_link_libraries(puzzles_cli PRIVATE puzzles::puzzles CLI11::CLI11)
set_target_properties(puzzles_cli PROPERTIES OUTPUT_NAME puzzles RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
puzzles_link_runtime(puzzles_cli)

add_subdirectory(queens)
add_subdirectory(josephus)
add_subdirectory(maze)
add_subdirectory(manual)
