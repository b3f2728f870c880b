target_sources(puzzles PRIVATE run_units.cpp)
