target_sources(puzzles PRIVATE read.cpp svg.cpp)

if(PNG_FOUND)
  target_sources(puzzles PRIVATE decode.cpp lattice.cpp png_read.cpp png_write.cpp)
else()
  target_sources(puzzles PRIVATE png_missing.cpp)
endif()
