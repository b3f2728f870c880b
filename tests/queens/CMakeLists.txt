add_subdirectory(count)
