add_subdirectory(search)
add_subdirectory(pathfinder)
add_subdirectory(picture)
add_subdirectory(read)
