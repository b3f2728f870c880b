// The calls that only Linux has. PUZZLES_PLAIN_POSIX, or any other system, takes the plain way in each.
#pragma once

#include <cstddef>
#include <string>

#include "support/file.hpp"

namespace puzzles {

/// The processors that the scheduler may run this process on.
unsigned allowed_processors();

/// The time that the system has spent for the calling thread, as on its page faults; 0 if it does not say.
double thread_system_seconds();

/// Keeps the contents of an anonymous mapping, which may move. Returns MAP_FAILED if there is no room.
void* resize_mapping(void* block, std::size_t old_bytes, std::size_t new_bytes);
void prefer_huge_pages(void* block, std::size_t bytes);

/// A file with no name, which vanishes with the process. It is not open if the folder's file system has no such files.
Descriptor open_unnamed(const std::string& folder);
bool give_name(const Descriptor& unnamed, const std::string& path);

}  // namespace puzzles
