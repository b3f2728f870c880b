target_sources(puzzles PRIVATE depth_first.cpp route.cpp shortest.cpp)
