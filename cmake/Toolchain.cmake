# Stops with one line when a tool is too old. CMake wraps a message unless it begins with a space.
function(puzzles_require tool found needed where)
  if(found VERSION_LESS needed)
    message(FATAL_ERROR " puzzles needs ${tool} ${needed} or newer, but found ${tool} ${found}; get it from ${where}")
  endif()
endfunction()

function(puzzles_require_compiler)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    puzzles_require(GCC ${CMAKE_CXX_COMPILER_VERSION} 16 "gcc.gnu.org or conda-forge (gxx), and name it in CXX")
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    puzzles_require(clang ${CMAKE_CXX_COMPILER_VERSION} 22 "llvm.org or Debian (clang-22), and name it in CXX")
  else()
    message(FATAL_ERROR " puzzles needs GCC 16 or clang 22, but found ${CMAKE_CXX_COMPILER_ID} "
                        "${CMAKE_CXX_COMPILER_VERSION}; get one from gcc.gnu.org or llvm.org, and name it in CXX")
  endif()
endfunction()

puzzles_require(CMake ${CMAKE_VERSION} 4.4 "cmake.org or conda-forge (cmake)")
