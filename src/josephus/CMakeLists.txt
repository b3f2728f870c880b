target_sources(puzzles PRIVATE find_step.cpp flags.cpp jump.cpp list.cpp names.cpp opening.cpp pipeline.cpp plan.cpp
                               questions.cpp recurrence.cpp svg.cpp tree.cpp write.cpp)
puzzles_add_kernels(josephus decimal_kernel.cpp survivors_kernel.cpp tree_kernel.cpp)
