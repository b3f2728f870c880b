target_sources(puzzles PRIVATE grid.cpp)
add_subdirectory(search)
