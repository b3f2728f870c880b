target_sources(puzzles PRIVATE check.cpp marked_map.cpp read_route.cpp)
