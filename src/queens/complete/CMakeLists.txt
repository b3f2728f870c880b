target_sources(puzzles PRIVATE complete.cpp cover.cpp local_search.cpp matching.cpp open_board.cpp race.cpp
                               dual_search.cpp tree_search.cpp)

if(CaDiCaL_FOUND)
  target_sources(puzzles PRIVATE sat_search.cpp)
else()
  target_sources(puzzles PRIVATE sat_search_absent.cpp)
endif()
