target_sources(puzzles PRIVATE audit.cpp blocks.cpp cost.cpp counter.cpp keys.cpp parts.cpp placements.cpp
                               plain.cpp probes.cpp slices.cpp tiles.cpp units.cpp)
puzzles_add_kernels(split join_kernel.cpp table_kernel.cpp tally_kernel.cpp)
