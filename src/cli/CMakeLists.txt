find_package(CLI11 REQUIRED)

# All but main(), which the generator of the manual replaces.
add_library(puzzles_commands OBJECT lesson.cpp player.cpp terminal.cpp)
target_sources(puzzles_commands PRIVATE command.cpp help.cpp output.cpp progress_bar.cpp
                                        josephus/command.cpp maze/command.cpp queens/command.cpp queens/long_count.cpp)
target_sources(puzzles_commands PRIVATE maze/check.cpp maze/generate.cpp maze/questions.cpp maze/routes.cpp)
add_executable(puzzles_cli main.cpp parser.cpp)
foreach(target puzzles_commands puzzles_cli)
  puzzles_compile(${target})
  puzzles_compile_by_folder(${target})
  # No time is spent here, and this compiles in half the time.
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

target_link_libraries(puzzles_cli PRIVATE puzzles_commands CLI11::CLI11)
puzzles_link_program(puzzles_cli)
set_target_properties(puzzles_cli PROPERTIES OUTPUT_NAME puzzles RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(manual)
