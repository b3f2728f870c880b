if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "Skipping the man page and completions: set CMAKE_CROSSCOMPILING_EMULATOR to generate them")
  return()
endif()

# The generator is the command itself with another main().
add_executable(puzzles_write_manual completions.cpp main.cpp man_page.cpp
               "$<FILTER:$<TARGET_OBJECTS:puzzles_cli>,EXCLUDE,/main\\.cpp\\.o>")
puzzles_compile(puzzles_write_manual)
target_link_libraries(puzzles_write_manual PRIVATE puzzles::puzzles)
add_dependencies(puzzles_write_manual puzzles_cli)

set(files puzzles.1 puzzles.bash puzzles.zsh puzzles.fish)
add_custom_command(OUTPUT ${files} COMMAND puzzles_write_manual ${files} DEPENDS puzzles_write_manual)
add_custom_target(puzzles_manual ALL DEPENDS ${files})
