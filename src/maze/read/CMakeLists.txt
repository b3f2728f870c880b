target_sources(puzzles PRIVATE block.cpp cells.cpp choose.cpp drawing.cpp ends.cpp literal.cpp overlay.cpp page.cpp
                               read.cpp reading.cpp spacing.cpp statements.cpp symbols.cpp tiles.cpp trail.cpp)
