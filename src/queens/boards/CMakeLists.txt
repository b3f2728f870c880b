target_sources(puzzles PRIVATE board_file.cpp check.cpp draw.cpp draw_svg.cpp read_answers.cpp read_csplib.cpp
                               printed_boards.cpp read_grid.cpp read_json.cpp)
