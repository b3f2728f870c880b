target_sources(puzzles PRIVATE diagonal.cpp graph.cpp landmarks.cpp pathfinder.cpp query.cpp scenario.cpp subgoals.cpp)
