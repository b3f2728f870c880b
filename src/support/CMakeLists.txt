target_sources(puzzles PRIVATE draft.cpp fail.cpp format.cpp kernel.cpp machine.cpp number.cpp pages.cpp pipeline.cpp
                               source.cpp system.cpp text.cpp threads.cpp)
puzzles_add_kernels(support decimal_kernel.cpp)
target_compile_definitions(puzzles PRIVATE PUZZLES_VERSION="${PROJECT_VERSION}")
