#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <string>
#include <string_view>

#include "puzzles/error.hpp"
#include "puzzles/io.hpp"
#include "support/format.hpp"

namespace puzzles::testing {

/// The message of the Error that `call` throws, or "no error".
template <class Call>
std::string error_of(Call call, Error::Kind kind = Error::Kind::input) {
  try {
    call();
  } catch (const Error& error) {
    CHECK(error.kind() == kind);
    return error.what();
  }
  return "no error";
}

/// A matcher for CHECK_THAT, under one name for both versions of Catch2.
inline auto mentions(const std::string& part) {
#if __has_include(<catch2/catch_all.hpp>)
  return Catch::Matchers::ContainsSubstring(part);
#else
  return Catch::Matchers::Contains(part);
#endif
}

/// Everything that `write` sends to the sink it is given.
template <class Write>
std::string written_by(Write write) {
  std::string text;
  write(Sink([&](std::string_view piece) { text += piece; }));
  return text;
}

}  // namespace puzzles::testing
