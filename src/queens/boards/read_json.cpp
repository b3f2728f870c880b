#include <algorithm>
#include <string>

#include "puzzles/number.hpp"
#include "puzzles/queens/check.hpp"
#include "queens/boards/readers.hpp"
#include "support/fail.hpp"

namespace puzzles::queens {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// The text from the member's value on, or nothing if there is no such member.
std::string_view from_value(std::string_view members, std::string_view key) {
  const std::string opening = fmt::format("\"{}\":", key);
  const std::size_t at = members.find(opening);
  return at == npos ? "" : members.substr(at + opening.size());
}

std::vector<Cell> squares_of(std::string_view members, std::string_view key) {
  std::vector<Cell> squares;
  std::string_view rest = from_value(members, key);
  while (rest.starts_with("[[") || rest.starts_with(",[")) {
    const std::size_t end = std::min(rest.find(']'), rest.size());
    squares.push_back(parse_cell(rest.substr(2, end - 2), key));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return squares;
}

}  // namespace

Board read_json_members(std::string members) {
  std::erase_if(members, [](char symbol) { return static_cast<unsigned char>(symbol) <= ' '; });
  Board board{0, squares_of(members, "placed"), squares_of(members, "blocked")};
  if (const std::string_view size = from_value(members, "n"); !size.empty()) {
    board.size = static_cast<std::uint32_t>(parse_number(size.substr(0, size.find(',')), "n", 1, max_check_size));
  }
  return board;
}

}  // namespace puzzles::queens
