target_sources(puzzles PRIVATE svg.cpp)

if(PNG_FOUND)
  target_sources(puzzles PRIVATE decode.cpp lattice.cpp png_read.cpp png_write.cpp)
  target_link_libraries(puzzles PRIVATE PNG::PNG)
else()
  message(STATUS "Building without PNG mazes; install libpng (libpng-dev) to have them")
  target_sources(puzzles PRIVATE png_missing.cpp)
endif()
