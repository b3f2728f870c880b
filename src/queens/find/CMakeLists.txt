target_sources(puzzles PRIVATE construction.cpp find.cpp number_line.cpp random_search.cpp)
