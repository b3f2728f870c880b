if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "Skipping the man page and completions: set CMAKE_CROSSCOMPILING_EMULATOR to generate them")
  return()
endif()

add_executable(puzzles_write_manual completions.cpp main.cpp man_page.cpp)
puzzles_compile(puzzles_write_manual)
puzzles_compile_by_folder(puzzles_write_manual)
target_compile_options(puzzles_write_manual PRIVATE -O0)
target_link_libraries(puzzles_write_manual PRIVATE puzzles_commands puzzles::puzzles)

set(files puzzles.1 puzzles.bash puzzles.zsh puzzles.fish)
add_custom_command(OUTPUT ${files} COMMAND puzzles_write_manual ${files} DEPENDS puzzles_write_manual)
add_custom_target(puzzles_manual ALL DEPENDS ${files})
