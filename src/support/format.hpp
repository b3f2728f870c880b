// The way to reach fmt. Its implementation takes seconds to compile, so only format.cpp includes that.
#pragma once

#include <fmt/core.h>
#if FMT_VERSION >= 110000
#include <fmt/format.h>  // Where fmt::format is declared from this version on
#endif

#include <iterator>
#include <string>
#include <string_view>
#include <utility>

namespace puzzles {

/// The text of a checked pattern, which each version of fmt gives in its own way.
fmt::string_view pattern_text(const auto& pattern) {
  if constexpr (requires { pattern.get(); }) {
    return pattern.get();
  } else {
    return pattern;
  }
}

/// The items, formatted, with the separator between them.
std::string joined(const auto& items, std::string_view separator) {
  std::string text;
  for (std::string_view before; const auto& item : items)
    text += fmt::format("{}{}", std::exchange(before, separator), item);
  return text;
}

}  // namespace puzzles
