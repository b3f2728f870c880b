#include "puzzles/number.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"
#include "support/text.hpp"

namespace puzzles {
namespace {

// A decimal number taken apart: digits * 10^exponent.
struct Decimal {
  std::string digits;
  long exponent = 0;
};

// Cuts off the leading digits, and the underscores that stand between two of them.
std::string take_digits(std::string_view& rest) {
  std::string digits;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    const bool separator = rest[0] == '_' && !digits.empty() && rest.size() > 1 && is_digit(rest[1]);
    if (separator) continue;
    if (!is_digit(rest[0])) break;
    digits += rest[0];
  }
  return digits;
}

bool take_one_of(std::string_view& rest, std::string_view symbols) {
  if (rest.empty() || !symbols.contains(rest[0])) return false;
  rest.remove_prefix(1);
  return true;
}

std::optional<Decimal> read_decimal(std::string_view rest) {
  Decimal number{take_digits(rest)};
  if (number.digits.empty()) return {};
  const std::string fraction = take_one_of(rest, ".") ? take_digits(rest) : "";
  if (take_one_of(rest, "eE")) {
    const long sign = rest.starts_with('-') ? -1 : 1;
    take_one_of(rest, "+-");
    const std::string power = take_digits(rest);
    if (power.empty()) return {};
    constexpr long beyond_any_text = 1L << 40;
    for (const char digit : power) number.exponent = std::min(number.exponent * 10 + (digit - '0'), beyond_any_text);
    number.exponent *= sign;
  } else if (fraction.size() == 3) {
    return {};  // "1.000" is a thousand in much of the world.
  }
  if (!rest.empty()) return {};
  number.digits += fraction;
  number.exponent -= static_cast<long>(fraction.size());
  for (; number.digits.ends_with('0'); number.digits.pop_back()) ++number.exponent;
  return number.digits.empty() ? Decimal{"0"} : number;
}

std::optional<u64> value_of(const Decimal& number) {
  u64 value = 0;
  const char* first = number.digits.data();
  if (std::from_chars(first, first + number.digits.size(), value).ec != std::errc{}) return {};
  for (long power = 0; power < number.exponent; ++power) {
    if (__builtin_mul_overflow(value, 10U, &value)) return {};
  }
  return value;
}

}  // namespace

u64 parse_number(std::string_view text, std::string_view what, u64 least, u64 most) {
  std::string_view rest = trim(text);
  const bool negative = rest.starts_with('-');
  take_one_of(rest, "+-");
  const std::optional<Decimal> number = read_decimal(rest);
  if (!number || number->exponent < 0) {
    refuse("{} must be a whole number such as 8, 1e6 or 1_000_000, not {}", what, quote(text));
  }
  const std::optional<u64> value = value_of(*number);
  if (negative || (value && *value < least)) refuse("{} must be at least {}, not {}", what, least, quote(text));
  if (!value || *value > most) refuse("{} must be at most {}, not {}", what, most, quote(text));
  return *value;
}

Cell parse_cell(std::string_view text, std::string_view what) {
  const u64 base = shown_index(0);
  if (std::ranges::count(text, ',') != 1) refuse("{} must be ROW,COL counted from {}, not {}", what, base, quote(text));
  const auto coordinate = [&](std::string_view part, std::string_view axis) {
    return static_cast<u32>(parse_number(part, fmt::format("the {} of {}", axis, what), base, low_bits(32)) - base);
  };
  const std::size_t comma = text.find(',');
  return {coordinate(text.substr(0, comma), "row"), coordinate(text.substr(comma + 1), "column")};
}

}  // namespace puzzles
