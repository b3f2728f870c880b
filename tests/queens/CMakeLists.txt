add_subdirectory(count)
add_subdirectory(long)
add_subdirectory(boards)
