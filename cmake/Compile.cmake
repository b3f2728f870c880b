# Settings for every target of this project. None of them reaches the library's users.
function(puzzles_compile target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${PUZZLES_WERROR}>:-Werror>)
  # Header-only fmt saves loading a shared library, which is a fair part of a short run.
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>)
endfunction()

# Loading the shared C++ runtime would take longer than most answers do.
function(puzzles_link_runtime target)
  target_link_options(${target} PRIVATE $<$<CONFIG:Release>:-static-libstdc++ -static-libgcc>)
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
    # Optimised in every build type, so that inline functions leave no copy with wider instructions behind.
    target_compile_options(${target} PRIVATE -O3 -Wno-psabi ${PUZZLES_FLAGS_${kernel}})
    target_compile_definitions(${target} PRIVATE PUZZLES_KERNEL=${kernel})
    target_sources(puzzles PRIVATE $<TARGET_OBJECTS:${target}>)
    if(NOT kernel STREQUAL portable)
      set_property(GLOBAL APPEND PROPERTY PUZZLES_WIDE_OBJECTS $<TARGET_OBJECTS:${target}>)
    endif()
  endforeach()
endfunction()
