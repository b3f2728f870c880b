target_sources(puzzles PRIVATE grid.cpp)
add_subdirectory(search)
target_sources(puzzles PRIVATE generate.cpp write/digits.cpp write/route_text.cpp)
