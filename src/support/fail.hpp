#pragma once

#include <fmt/format.h>

#include <cerrno>
#include <string_view>
#include <system_error>
#include <utility>

#include "puzzles/error.hpp"

namespace puzzles {

/// Rejects the user's input.
template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args) {
  throw Error(Error::Kind::input, fmt::format(message, std::forward<Args>(args)...));
}

/// Reports a system call that has just failed, as in "cannot write out.txt: No space left on device".
[[noreturn]] inline void fail_errno(std::string_view verb, std::string_view object,
                                    Error::Kind kind = Error::Kind::system) {
  const int code = errno;
  throw Error(kind, fmt::format("cannot {} {}: {}", verb, object, std::generic_category().message(code)));
}

}  // namespace puzzles
