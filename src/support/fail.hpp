#pragma once

#include <cerrno>
#include <span>
#include <string_view>
#include <vector>

#include "puzzles/error.hpp"
#include "puzzles/format.hpp"
#include "support/format.hpp"

namespace puzzles {

[[noreturn]] void throw_refusal(std::span<const Remedy> remedies, fmt::string_view cause, fmt::format_args arguments);

/// Rejects the user's input.
template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> cause, Args&&... args) {
  throw_refusal({}, pattern_text(cause), fmt::make_format_args(args...));
}

/// Rejects it, and offers settings that would get past the refusal: `refuse({Remedy("wall", "#")}, ...)`.
template <class... Args>
[[noreturn]] void refuse(const std::vector<Remedy>& remedies, fmt::format_string<Args...> cause, Args&&... args) {
  throw_refusal(remedies, pattern_text(cause), fmt::make_format_args(args...));
}

/// Refuses a format that the answer cannot take.
void require_format(Format format, std::initializer_list<Format> possible);

/// Reports a system call that has just failed, as in "cannot write out.txt: No space left on device".
[[noreturn]] void fail_errno(std::string_view verb, std::string_view object, Error::Kind kind = Error::Kind::system);

}  // namespace puzzles
