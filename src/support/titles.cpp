#include "support/titles.hpp"

#include <algorithm>

#include "support/characters.hpp"

namespace puzzles {
namespace {

struct LineCensus {
  bool has_word = false;
  bool has_stroke = false;  // Of a rule
  bool has_other = false;   // Anything but strokes and the padding of an empty row
  std::size_t numbers = 0;
  std::size_t longest_run = 0;  // Of numbers and symbols, with no word between them
};

// Cuts off a run of letters. Returns whether it is a word, and otherwise adds its symbols to `run`.
bool take_word(std::string_view& rest, std::string_view symbols, std::size_t& run) {
  std::size_t known = 0;
  std::size_t strange = 0;
  bool has_ideograph = false;
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    const char32_t code = take_character(ahead);
    if (class_of(code) == CharacterClass::mark || class_of(code) == CharacterClass::invisible) continue;
    if (class_of(code) != CharacterClass::letter) break;
    const std::string_view letter = rest.substr(0, rest.size() - ahead.size());
    ++(symbols.contains(letter) ? known : strange);
    // Full-width Latin letters are as wide, but fold to narrow ones.
    has_ideograph = has_ideograph || (display_width(code) == 2 && display_width(folded(letter)) == 2);
  }
  const std::string_view next = rest.substr(std::min(rest.find_first_not_of(' '), rest.size()));
  const bool labels = next.starts_with('=') || next.starts_with(':') || next.starts_with("：");
  run += known;
  return strange != 0 && (known + strange > 1 || has_ideograph || labels);
}

// Cuts off digits, with any that follow after one of - / : and . in turn. Returns how many numbers they are.
std::size_t take_numbers(std::string_view& rest, std::string_view symbols) {
  std::size_t digits = 0;
  std::size_t parts = 1;
  std::size_t known = 0;
  bool dotted = false;
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    const char first = ahead.front();
    if (class_of(take_character(ahead)) == CharacterClass::digit) {
      ++digits;
      known += symbols.contains(first) ? 1 : 0;
    } else if (std::string_view("-/:.").contains(first) && !ahead.empty() && is_digit(ahead.front())) {
      ++parts;
      dotted = first == '.';
    } else {
      break;
    }
  }
  if (parts == 1 && known == digits && digits > 4) return digits;  // Longer than a size or a year: a row of tiles
  return parts <= 3 && (digits > parts || dotted) ? 1 : parts;     // A date, a time or a version is one
}

LineCensus census_of_line(std::string_view rest, std::string_view symbols) {
  LineCensus census;
  for (std::size_t run = 0; !rest.empty(); census.longest_run = std::max(census.longest_run, run)) {
    std::string_view after = rest;
    const char32_t code = take_character(after);
    const CharacterClass kind = class_of(code);
    if (kind == CharacterClass::letter || kind == CharacterClass::digit) {
      census.has_other = true;
      if (kind == CharacterClass::digit) {
        const std::size_t numbers = take_numbers(rest, symbols);
        census.numbers += numbers;
        run += numbers;
      } else if (take_word(rest, symbols, run)) {
        census.has_word = true;
        run = 0;
      }
      continue;
    }
    const std::string_view character = rest.substr(0, rest.size() - after.size());
    rest = after;
    if (kind == CharacterClass::space || kind == CharacterClass::invisible) continue;
    const bool draws_boxes = code >= U'─' && code <= U'╿';
    if (symbols.contains(character)) {
      census.has_other = true;
      ++run;
    } else if (draws_boxes || std::u32string_view(U"-=_+|:`~*#/–—").contains(code)) {
      census.has_stroke = true;
    } else if (!std::u32string_view(U",;\"").contains(code)) {
      census.has_other = true;
    }
  }
  return census;
}

}  // namespace

LineKind kind_of_line(std::string_view line, std::string_view symbols) {
  const LineCensus census = census_of_line(line, symbols);
  if (!census.has_other) return census.has_stroke ? LineKind::rule : LineKind::empty;
  return census.has_word && census.longest_run < 3 ? LineKind::prose : LineKind::data;
}

std::size_t count_numbers(std::string_view line) { return census_of_line(line, {}).numbers; }

bool holds_word(std::string_view line, std::string_view symbols) { return census_of_line(line, symbols).has_word; }

}  // namespace puzzles
