add_subdirectory(count)
add_subdirectory(long)
