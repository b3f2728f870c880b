target_sources(puzzles_cli PRIVATE command.cpp)
