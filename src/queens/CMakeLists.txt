add_subdirectory(long)
