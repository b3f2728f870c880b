target_sources(puzzles PRIVATE bitmask.cpp classic.cpp count.cpp unique.cpp)
