target_sources(puzzles PRIVATE estimate.cpp json.cpp locked_file.cpp merge.cpp run.cpp run_units.cpp stored.cpp)
