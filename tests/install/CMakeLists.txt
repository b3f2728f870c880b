# A user's project. tests/install/check copies it out of the source tree, with the README's example as example.cpp.
cmake_minimum_required(VERSION 4.4)
project(example LANGUAGES CXX)

if(PUZZLES_SOURCE)
  include(FetchContent)
  FetchContent_Declare(puzzles SOURCE_DIR ${PUZZLES_SOURCE})
  FetchContent_MakeAvailable(puzzles)  # Calls add_subdirectory
else()
  find_package(puzzles 1.0 REQUIRED)
endif()

add_executable(example example.cpp)
# Taking every member of the archive shows any dependency that the package fails to pass on.
target_link_libraries(example PRIVATE -Wl,--whole-archive $<TARGET_FILE:puzzles::puzzles> -Wl,--no-whole-archive
                                      puzzles::puzzles)
