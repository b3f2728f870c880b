file(GLOB suites CONFIGURE_DEPENDS *_bench.cpp)
add_executable(puzzles_bench EXCLUDE_FROM_ALL process.cpp runner.cpp ${suites})
puzzles_compile(puzzles_bench)
target_include_directories(puzzles_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
puzzles_link_program(puzzles_bench)
set_target_properties(puzzles_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(puzzles_bench PRIVATE PUZZLES_PROGRAM="$<TARGET_FILE:puzzles_cli>"
                                                 PUZZLES_BENCH_PROGRAM="$<TARGET_FILE:puzzles_bench>")
add_dependencies(puzzles_bench puzzles_cli)
