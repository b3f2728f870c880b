find_package(Catch2 REQUIRED)

if(TARGET Catch2::Catch2WithMain AND Catch2_VERSION VERSION_GREATER_EQUAL 3)
  add_library(puzzles_test_main ALIAS Catch2::Catch2WithMain)
else()
  add_library(puzzles_test_main STATIC catch_main.cpp)
  puzzles_compile(puzzles_test_main)
  target_compile_options(puzzles_test_main PRIVATE -O0)
  target_link_libraries(puzzles_test_main PUBLIC Catch2::Catch2)
endif()

add_custom_target(unit_tests)

# Builds test_NAME from Catch2 sources, and runs it as the test NAME.
function(puzzles_add_test name)
  add_executable(test_${name} ${ARGN})
  puzzles_compile(test_${name})
  set_target_properties(test_${name} PROPERTIES UNITY_BUILD ${PUZZLES_UNITY})
  # Assertion macros are slow to optimise, and the library does the work.
  target_compile_options(test_${name} PRIVATE -Og $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(test_${name} PRIVATE puzzles::puzzles puzzles_test_main)
  add_dependencies(unit_tests test_${name})
  add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS unit)
endfunction()

add_subdirectory(support)
add_subdirectory(queens)
add_subdirectory(josephus)
add_subdirectory(maze)
add_subdirectory(lesson)
add_subdirectory(checking)
add_subdirectory(bench)
add_subdirectory(fuzz)

# Every console example in the manual, and every transcript in tests/cli, is a test.
file(GLOB transcripts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md cli/*.md)
foreach(page IN LISTS transcripts)
  file(STRINGS ${PROJECT_SOURCE_DIR}/${page} examples REGEX "^```console")
  if(examples)
    add_test(NAME ${page} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run-transcript $<TARGET_FILE_DIR:puzzles_cli> ${page}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${page} PROPERTIES LABELS transcript)
    # A sanitizer reserves more address space than any useful limit allows.
    file(STRINGS ${PROJECT_SOURCE_DIR}/${page} memory_limits REGEX "^[$>] .*ulimit -v")
    if(memory_limits AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
      set_tests_properties(${page} PROPERTIES DISABLED ON)
    endif()
  endif()
endforeach()

get_property(wide_objects GLOBAL PROPERTY PUZZLES_WIDE_OBJECTS)
if(wide_objects)
  add_test(NAME kernel_symbols COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-kernel-symbols ${wide_objects}
           COMMAND_EXPAND_LISTS)
endif()
