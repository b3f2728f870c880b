target_sources(puzzles_cli PRIVATE command.cpp)
target_sources(puzzles_cli PRIVATE long_count.cpp)
