target_sources(puzzles PRIVATE route.cpp)
