target_sources(puzzles PRIVATE find_step.cpp flags.cpp headings.cpp jump.cpp list.cpp names.cpp opening.cpp plan.cpp
                               questions.cpp recurrence.cpp svg.cpp tree.cpp write.cpp)
puzzles_add_kernels(josephus survivors_kernel.cpp tree_kernel.cpp)
target_sources(puzzles PRIVATE own_steps.cpp read_steps.cpp trace.cpp)
target_sources(puzzles PRIVATE check.cpp read_answer.cpp)
