add_subdirectory(count)
add_subdirectory(long)
add_subdirectory(boards)
add_subdirectory(list)
