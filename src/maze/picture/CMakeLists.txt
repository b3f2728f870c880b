target_sources(puzzles PRIVATE exact.cpp lattice.cpp layout.cpp original.cpp read.cpp svg.cpp
                               codec/formats.cpp codec/header.cpp
                               image/distance.cpp image/paint.cpp image/pieces.cpp image/resample.cpp image/tone.cpp
                               trace/cells.cpp trace/ends.cpp trace/ink.cpp trace/middle_line.cpp trace/plan.cpp
                               trace/trace.cpp trace/walls.cpp)

set(libraries PNG JPEG WebP GIF Stb Netpbm)
set(decoders png jpeg webp gif bmp pnm)
foreach(library decoder IN ZIP_LISTS libraries decoders)
  if(${library}_FOUND)
    target_sources(puzzles PRIVATE codec/${decoder}.cpp)
  endif()
  set_property(SOURCE codec/formats.cpp TARGET_DIRECTORY puzzles
               APPEND PROPERTY COMPILE_DEFINITIONS PUZZLES_HAS_${library}=$<BOOL:${${library}_FOUND}>)
endforeach()

if(PNG_FOUND)
  target_sources(puzzles PRIVATE png_write.cpp)
else()
  target_sources(puzzles PRIVATE png_missing.cpp)
endif()
