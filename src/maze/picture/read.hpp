// All that the reader of text knows of pictures.
#pragma once

#include <string_view>

#include "puzzles/maze/read.hpp"

namespace puzzles::maze {

/// Whether a file that begins with these bytes is a picture. It is asked with at least 32 bytes, or the whole file.
bool is_picture(std::string_view first_bytes);

/// `bytes` is the whole file, and lives only until the call returns. `name` is for messages.
Maze read_picture(std::string_view bytes, std::string_view name, const ReadOptions& options,
                  const Execution& execution);

}  // namespace puzzles::maze
