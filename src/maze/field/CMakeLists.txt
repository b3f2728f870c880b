target_sources(puzzles PRIVATE ask.cpp field.cpp read_costs.cpp regions.cpp sweep.cpp write_picture.cpp write_table.cpp
                               write_text.cpp)
puzzles_add_kernels(regions runs_kernel.cpp)
