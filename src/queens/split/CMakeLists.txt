target_sources(puzzles PRIVATE blocks.cpp cost.cpp counter.cpp keys.cpp placements.cpp probes.cpp slices.cpp units.cpp)
puzzles_add_kernels(split join_kernel.cpp table_kernel.cpp tally_kernel.cpp)
