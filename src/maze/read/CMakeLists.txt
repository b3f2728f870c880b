target_sources(puzzles PRIVATE census.cpp ends.cpp fields.cpp frame.cpp legend.cpp map.cpp read.cpp rows.cpp symbols.cpp
                               thin.cpp tiles.cpp)
