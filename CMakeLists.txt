include(${CMAKE_CURRENT_LIST_DIR}/cmake/Toolchain.cmake)
cmake_minimum_required(VERSION 4.4)
project(puzzles VERSION 1.0.0 DESCRIPTION "N-Queens, the Josephus problem and mazes, solved fast" LANGUAGES CXX)
puzzles_require_compiler()

include(CMakeDependentOption)
option(PUZZLES_BUILD_CLI "Build the puzzles command" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(PUZZLES_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL} PUZZLES_BUILD_CLI OFF)
option(PUZZLES_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(PUZZLES_WERROR "Treat warnings as errors" OFF)
option(PUZZLES_UNITY "Compile each folder as one file: quicker at first, slower after an edit" ON)
option(PUZZLES_FUZZ "Instrument the library for libFuzzer (needs clang)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(GNUInstallDirs)
include(cmake/Compile.cmake)

add_library(puzzles STATIC)
add_library(puzzles::puzzles ALIAS puzzles)
include(cmake/Libraries.cmake)
puzzles_compile(puzzles)
target_compile_features(puzzles PUBLIC cxx_std_23)
target_include_directories(puzzles PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(puzzles PUBLIC Threads::Threads)

add_subdirectory(src/support)
add_subdirectory(src/queens)
add_subdirectory(src/josephus)
add_subdirectory(src/maze)
puzzles_compile_by_folder(puzzles)

if(PUZZLES_BUILD_CLI)
  add_subdirectory(src/cli)
endif()

if(PUZZLES_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(PUZZLES_INSTALL)
  include(cmake/Install.cmake)
endif()
