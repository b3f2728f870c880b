// What a learner's program prints, as words, numbers and signs.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace puzzles {

/// The line less a terminal's colours, and folded.
std::string plain_line(std::string_view line);

struct Lexeme {
  enum class Kind {
    end,
    word,      ///< Letters of any script.
    number,    ///< A whole one, also as in "3rd".
    quantity,  ///< Any other: negative, fractional, too large, a time, or a parameter as in "n = 8".
    sign,      ///< One character of any other kind.
  };

  Kind kind = Kind::end;
  std::string_view text = {};
  std::uint64_t value = 0;

  explicit operator bool() const { return kind != Kind::end; }
};

/// Cuts a plain line into lexemes, and drops the spaces.
class Lexer {
 public:
  explicit Lexer(std::string_view line) : line_(line), rest_(line) {}

  Lexeme next();

 private:
  Lexeme take_number();

  std::string_view line_;
  std::string_view rest_;
};

bool mentions_any(std::string_view line, std::initializer_list<std::string_view> parts);

/// Whether a plain line says that there is no solution.
bool denies_solution(std::string_view line);

}  // namespace puzzles
