# Settings for every target of this project. None of them reaches the library's users.
function(puzzles_compile target)
  target_compile_features(${target} PRIVATE cxx_std_23)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${PUZZLES_WERROR}>:-Werror>)
  # So that the library can go into a shared object, and still inline its own functions.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  # Our copy of fmt has a namespace of its own, so that a caller may link any other.
  target_include_directories(${target} SYSTEM PRIVATE
                             $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(${target} PRIVATE "FMT_BEGIN_NAMESPACE=namespace fmt { inline namespace in_puzzles {"
                                               "FMT_END_NAMESPACE=}}")
endfunction()

# Reading the standard headers is half the work on a small file, so the sources of a folder are compiled as one.
# Names in their unnamed namespaces must therefore differ.
function(puzzles_compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_property(SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY UNITY_GROUP ${group})
  endforeach()
  # GCC takes an included source for a header, where such names would be a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PUZZLES_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Links a program to the library. Loading shared libraries would take longer than most answers do.
function(puzzles_link_program target)
  target_link_libraries(${target} PRIVATE puzzles::puzzles "$<$<CONFIG:Release>:${PUZZLES_ARCHIVES}>")
  target_link_options(${target} PRIVATE $<$<CONFIG:Release>:-static-libstdc++ -static-libgcc LINKER:--as-needed>)
endfunction()

set(PUZZLES_KERNELS portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  list(APPEND PUZZLES_KERNELS avx2 avx512)
endif()
# src/support/kernel.cpp asks the processor for these same features.
set(PUZZLES_FLAGS_avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
set(PUZZLES_FLAGS_avx512 ${PUZZLES_FLAGS_avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl)

# Compiles the sources into the library once for each instruction set: see src/support/simd.hpp.
function(puzzles_add_kernels name)
  foreach(kernel IN LISTS PUZZLES_KERNELS)
    set(target puzzles_${name}_${kernel})
    add_library(${target} OBJECT ${ARGN})
    puzzles_compile(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PUZZLES_UNITY})
    # Optimised in every build type, so that inline functions leave no copy with wider instructions behind.
    target_compile_options(${target} PRIVATE -O3 -Wno-psabi ${PUZZLES_FLAGS_${kernel}})
    target_compile_definitions(${target} PRIVATE PUZZLES_KERNEL=${kernel})
    target_sources(puzzles PRIVATE $<TARGET_OBJECTS:${target}>)
    if(NOT kernel STREQUAL portable)
      set_property(GLOBAL APPEND PROPERTY PUZZLES_WIDE_OBJECTS $<TARGET_OBJECTS:${target}>)
    endif()
  endforeach()
endfunction()
