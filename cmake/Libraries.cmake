# The libraries under this one. Each compiled one is a line at the end of this file.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)            # Only its headers are used: see src/support/format.hpp
find_package(nlohmann_json REQUIRED)

# Finds a library, links it into `puzzles` and sets NAME_FOUND. A static library passes its dependencies on, so this
# also adds to the lists that the installed packages give. The command links ARCHIVES instead where all of them exist,
# since loading a shared library takes longer than most answers do.
function(puzzles_use_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;DEBIAN;OPTIONAL_FOR" "FOLDERS;ARCHIVES")
  list(GET arg_ARCHIVES 0 library)
  find_path(${name}_INCLUDE_DIR ${arg_HEADER} PATH_SUFFIXES ${arg_FOLDERS})
  find_library(${name}_LIBRARY ${library})
  if(CMAKE_DISABLE_FIND_PACKAGE_${name} OR NOT ${name}_INCLUDE_DIR OR NOT ${name}_LIBRARY)
    if(NOT arg_OPTIONAL_FOR)
      message(FATAL_ERROR " puzzles needs ${name}, but found none; on Debian, install ${arg_DEBIAN}")
    endif()
    message(STATUS "Building without ${arg_OPTIONAL_FOR}; ${name} (${arg_DEBIAN}) would add them")
    set(${name}_FOUND OFF PARENT_SCOPE)
    return()
  endif()
  set(${name}_FOUND ON PARENT_SCOPE)
  target_include_directories(puzzles SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
  target_link_libraries(puzzles PRIVATE ${${name}_LIBRARY})
  set(PUZZLES_LIBRARIES ${PUZZLES_LIBRARIES} ${${name}_LIBRARY} PARENT_SCOPE)
  set(PUZZLES_DEBIAN_PACKAGES ${PUZZLES_DEBIAN_PACKAGES} ${arg_DEBIAN} PARENT_SCOPE)

  cmake_path(GET ${name}_LIBRARY PARENT_PATH folder)
  list(TRANSFORM arg_ARCHIVES REPLACE ".+" "${folder}/lib\\0.a")
  foreach(archive IN LISTS arg_ARCHIVES)
    if(NOT EXISTS ${archive})
      return()
    endif()
  endforeach()
  set(PUZZLES_ARCHIVES ${PUZZLES_ARCHIVES} ${arg_ARCHIVES} PARENT_SCOPE)
endfunction()

puzzles_use_library(utf8proc HEADER utf8proc.h ARCHIVES utf8proc DEBIAN libutf8proc-dev)
puzzles_use_library(PNG HEADER png.h ARCHIVES png z DEBIAN libpng-dev OPTIONAL_FOR "PNG mazes")
puzzles_use_library(JPEG HEADER jpeglib.h ARCHIVES jpeg DEBIAN libjpeg-dev OPTIONAL_FOR "JPEG mazes")
puzzles_use_library(WebP HEADER webp/decode.h ARCHIVES webp DEBIAN libwebp-dev OPTIONAL_FOR "WebP mazes")
puzzles_use_library(GIF HEADER gif_lib.h ARCHIVES gif DEBIAN libgif-dev OPTIONAL_FOR "GIF mazes")
puzzles_use_library(Stb HEADER stb_image.h FOLDERS stb ARCHIVES stb DEBIAN libstb-dev OPTIONAL_FOR "BMP mazes")
puzzles_use_library(Netpbm HEADER netpbm/pam.h ARCHIVES netpbm DEBIAN libnetpbm-dev OPTIONAL_FOR "PNM mazes")
puzzles_use_library(CaDiCaL HEADER cadical.hpp FOLDERS cadical ARCHIVES cadical DEBIAN libcadical-dev
                    OPTIONAL_FOR "quick answers for hard queens boards")
