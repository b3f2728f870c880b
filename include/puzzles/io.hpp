#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace puzzles {

/// Receives a long result piece by piece, in order, from one thread at a time. It may throw to end the job.
using Sink = std::function<void(std::string_view)>;

/// A stream of bytes to read once.
struct Source {
  std::string name;                                  ///< What messages call it.
  std::function<std::size_t(std::span<char>)> read;  ///< Fills part of the buffer; returns 0 only at the end.
  std::size_t size_hint = 0;                         ///< The whole length, where that is known.

  /// Opens a file, or standard input for "-".
  static Source file(const std::string& path);
  /// Reads from memory, which must outlive the source.
  static Source text(std::string_view bytes, std::string name = "input");
};

}  // namespace puzzles
