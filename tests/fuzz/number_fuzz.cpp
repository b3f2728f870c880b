#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <string>

#include "puzzles/error.hpp"
#include "puzzles/number.hpp"
#include "support/text.hpp"

namespace {

using namespace puzzles;

void require(bool holds) {
  if (!holds) std::abort();
}

// What `parse` returns, if anything. A refusal must be one line that is safe to print.
template <class Parse>
auto attempt(Parse parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error& error) {
    require(printable(error.what()) == error.what());
    return {};
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view text(data, size);
  const auto number = attempt([&] { return parse_number(text, "-n"); });
  if (number) require(parse_number(std::to_string(*number), "-n") == *number);
  if (std::ranges::all_of(text, is_digit)) {
    std::uint64_t plain = 0;
    const bool fits = std::from_chars(data, data + size, plain).ec == std::errc();
    require(number == (fits ? std::optional(plain) : std::nullopt));
  }
  if (const auto cell = attempt([&] { return parse_cell(text, "--start"); })) {
    require(parse_cell(std::to_string(cell->row) + ',' + std::to_string(cell->col), "--start") == *cell);
  }
  return 0;
}
