#include "puzzles/number.hpp"

#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::testing;

TEST_CASE("numbers are decimal, with exponents and underscores") {
  CHECK(parse_number("010", "-n") == 10);
  CHECK(parse_number("0", "-n") == 0);
  CHECK(parse_number("0e999999999999999999999", "-n") == 0);
  CHECK(parse_number("1e6", "-n") == 1'000'000);
  CHECK(parse_number("1_000_000", "-n") == 1'000'000);
  CHECK(parse_number("2.5E+3", "-n") == 2500);
  CHECK(parse_number("1.000e3", "-n") == 1000);
  CHECK(parse_number("18446744073709551615", "-n") == 18446744073709551615U);
}

TEST_CASE("a number is never wrapped, clamped or rounded") {
  const auto refusal = [](const char* text) { return error_of([&] { parse_number(text, "-n", 1); }); };
  for (const char* text : {"-5", "0", "-0"}) CHECK_THAT(refusal(text), mentions("-n must be at least 1"));
  for (const char* text : {"18446744073709551616", "2e19", "1e99999999999999999999"}) {
    CHECK_THAT(refusal(text), mentions("at most 18446744073709551615"));
  }
  for (const char* text : {"", "1.5", "1e-1", "0x10", "1,000", "1.000", "_1", "1_", "1__0", "e5", "1e", "8 8"}) {
    CHECK_THAT(refusal(text), mentions("whole number"));
  }
}

TEST_CASE("cells are ROW,COL") {
  CHECK(parse_cell("3, 14", "--start") == Cell{3, 14});
  CHECK_THAT(error_of([] { parse_cell("3", "--start"); }), mentions("ROW,COL"));
  CHECK_THAT(error_of([] { parse_cell("3,4294967296", "--start"); }), mentions("the column of --start"));
}
