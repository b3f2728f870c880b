# Cross-compiles for 64-bit Arm with clang, on the conda-forge libraries that .ci/run puts in build-arm/libraries, and
# runs the results under qemu-user.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
cmake_path(SET libraries NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build-arm/libraries)
set(target aarch64-conda-linux-gnu)
file(GLOB runtime ${libraries}/lib/gcc/${target}/*)

set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_CXX_COMPILER_TARGET ${target})
set(CMAKE_SYSROOT ${libraries}/${target}/sysroot)
set(CMAKE_CXX_FLAGS_INIT "--no-default-config --gcc-install-dir=${runtime}")
set(CMAKE_LINKER_TYPE LLD)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${CMAKE_SYSROOT})
set(CMAKE_PREFIX_PATH ${libraries})
set(CMAKE_BUILD_RPATH ${libraries}/lib)

# Only the headers of the rest are used, so the host's packages will do. They come last, after the target's own.
list(APPEND CMAKE_PREFIX_PATH /usr /usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake/fmt)
string(APPEND CMAKE_CXX_FLAGS_INIT " -idirafter /usr/include")
