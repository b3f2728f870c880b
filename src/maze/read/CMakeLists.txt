target_sources(puzzles PRIVATE arrays.cpp census.cpp ends.cpp fields.cpp frame.cpp legend.cpp map.cpp phrasebook.cpp
                               read.cpp rows.cpp symbols.cpp thin.cpp tiles.cpp trail.cpp)
