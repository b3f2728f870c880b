#include "support/printout.hpp"

#include <algorithm>

#include "puzzles/verdict.hpp"
#include "support/fields.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace puzzles {

std::string plain_line(std::string_view line) {
  std::string text;
  for (std::size_t escape = 0; (escape = line.find("\x1b[")) != line.npos;) {
    text += line.substr(0, escape);
    line.remove_prefix(std::min(line.find_first_not_of("0123456789;", escape + 2), line.size() - 1) + 1);
  }
  text += line;
  if (std::ranges::any_of(text, [](char byte) { return (byte & 0x80) != 0; })) return folded(text);
  for (char& byte : text) byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  return text;
}

Lexeme Lexer::next() {
  while (!rest_.empty()) {
    const std::string_view from = rest_;
    const bool follows_gap = from.size() == line_.size() || std::string_view(" \t,:=([").contains(from.data()[-1]);
    if (is_digit(from[0]) || (from[0] == '-' && follows_gap && from.size() > 1 && is_digit(from[1]))) {
      return take_number();
    }
    const CharacterClass kind = class_of(take_character(rest_));
    if (kind == CharacterClass::space || kind == CharacterClass::invisible || kind == CharacterClass::mark) continue;
    const bool is_letter = kind == CharacterClass::letter;
    for (std::string_view ahead = rest_; is_letter && !ahead.empty(); rest_ = ahead) {
      if (class_of(take_character(ahead)) != CharacterClass::letter) break;
    }
    const std::string_view text = from.substr(0, from.size() - rest_.size());
    if (text == "n" || text == "m" || text == "k") {
      const std::string_view after = trim(rest_);
      const std::string_view value = after.starts_with('=') ? trim(after.substr(1)) : "";
      if (!value.empty() && is_digit(value[0])) {
        rest_ = value;
        return {Lexeme::Kind::quantity, take_number().text};
      }
    }
    return {is_letter ? Lexeme::Kind::word : Lexeme::Kind::sign, text};
  }
  return {};
}

Lexeme Lexer::take_number() {
  const auto end_of_digits = [&](std::size_t at) {
    while (at < rest_.size() && is_digit(rest_[at])) ++at;
    return at;
  };
  std::size_t end = end_of_digits(1);
  while (end + 1 < rest_.size() && rest_[end] == '.' && is_digit(rest_[end + 1])) end = end_of_digits(end + 1);
  const std::string_view text = rest_.substr(0, end);
  rest_.remove_prefix(end);
  for (const std::string_view suffix : {"st", "nd", "rd", "th"}) {
    if (rest_.starts_with(suffix)) rest_.remove_prefix(suffix.size());
  }
  const std::string_view unit = rest_.substr(rest_.starts_with(' ') ? 1 : 0, 6);
  const bool is_time = unit == "ms" || unit == "second" || unit.starts_with("毫秒");
  const auto value = number_in<std::uint64_t>(text);
  return {value && !is_time ? Lexeme::Kind::number : Lexeme::Kind::quantity, text, value.value_or(0)};
}

bool mentions_any(std::string_view line, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return line.contains(part); });
}

bool denies_solution(std::string_view line) {
  return trim(line) == "none" || trim(line) == "-1" ||
         mentions_any(line, {"no solution", "no path", "no route", "no way", "not found", "not exist", "n't exist",
                             "impossible", "unreachable", "无解", "无路", "没有找到", "找不到", "没有通路"});
}

std::string describe(const Verdict& verdict) {
  if (verdict.passed()) return "right: " + verdict.read;
  return fmt::format("wrong at line {}: {}{}{}", verdict.line, verdict.fault,
                     verdict.slip.empty() ? "" : "; the answer would be right ", verdict.slip);
}

std::string to_json(const Verdict& verdict) {
  const std::string failure =
      verdict.passed() ? "null"
                       : fmt::format(R"({{"line":{},"fault":{}{}}})", verdict.line, json_string(verdict.fault),
                                     verdict.slip.empty() ? "" : R"(,"slip":)" + json_string(verdict.slip));
  return fmt::format(R"({{"passed":{},"read":{},"first_failure":{}}})", verdict.passed(), json_string(verdict.read),
                     failure);
}

}  // namespace puzzles
