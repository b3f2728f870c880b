target_sources(puzzles PRIVATE characters.cpp draft.cpp fail.cpp fields.cpp format.cpp json.cpp kernel.cpp lines.cpp
                               machine.cpp number.cpp pages.cpp pipeline.cpp source.cpp system.cpp text.cpp threads.cpp
                               titles.cpp)
target_sources(puzzles PRIVATE scene.cpp scene_svg.cpp scene_text.cpp)
puzzles_add_kernels(support decimal_kernel.cpp)
target_compile_definitions(puzzles PRIVATE PUZZLES_VERSION="${PROJECT_VERSION}")
target_sources(puzzles PRIVATE numbering.cpp printout.cpp)
