#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace puzzles {

/// How an answer is written. Each puzzle's write() names those that it has, and refuses the others.
enum class Format { text, board, steps, moves, path, pixels, json, svg, png };

inline constexpr auto format_names =
    std::to_array<std::string_view>({"text", "board", "steps", "moves", "path", "pixels", "json", "svg", "png"});

constexpr std::string_view name(Format format) { return format_names[static_cast<std::size_t>(format)]; }

/// A format and its trimmings. A bare Format converts to one.
struct Style {
  constexpr Style(Format chosen = Format::text) : format(chosen) {}

  Format format;
  bool colour = false;  ///< Colours boards and maps for a terminal.
  /// Rows, columns and seats count from this, 0 or 1. Left empty, seats count from 1 and the others from 0.
  std::optional<unsigned> base = {};
};

}  // namespace puzzles
