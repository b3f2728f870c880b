target_sources(puzzles PRIVATE kernel.cpp number.cpp pages.cpp source.cpp text.cpp threads.cpp)
target_compile_definitions(puzzles PRIVATE PUZZLES_VERSION="${PROJECT_VERSION}")
