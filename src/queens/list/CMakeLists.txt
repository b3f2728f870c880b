target_sources(puzzles PRIVATE encoder.cpp list.cpp parts.cpp prefixes.cpp search.cpp tail_keys.cpp)
puzzles_add_kernels(queens_tails tails.cpp)
