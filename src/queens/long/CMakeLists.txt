target_sources(puzzles PRIVATE check_total.cpp cost_line.cpp estimate.cpp locked_file.cpp merge.cpp reports.cpp run.cpp
                               run_units.cpp sampling.cpp status.cpp stored.cpp)
