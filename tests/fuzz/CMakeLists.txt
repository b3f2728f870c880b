# Each NAME_fuzz.cpp becomes fuzz_NAME; see scripts/fuzz. Every build defines them, so that the linter knows their flags.
add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzz.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE "(.*)_fuzz.cpp" "fuzz_\\1" target ${source})
  add_executable(${target} EXCLUDE_FROM_ALL ${source})
  puzzles_compile(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${target} PRIVATE puzzles::puzzles)
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${target})
endforeach()

if(PUZZLES_FUZZ)
  # The vector kernels are left out: counting their branches would slow the tests that share this build.
  target_compile_options(puzzles PRIVATE -fsanitize=fuzzer-no-link)
endif()
