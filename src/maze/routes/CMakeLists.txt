target_sources(puzzles PRIVATE blocks.cpp count.cpp list.cpp natural.cpp orders.cpp passages.cpp plan.cpp sweep.cpp)
