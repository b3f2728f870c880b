add_subdirectory(long)
target_sources(puzzles PRIVATE board.cpp)
add_subdirectory(count)
