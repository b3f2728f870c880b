// The one policy for what people write around their data: a line is passed over only if it cannot be data.
#pragma once

#include <cstddef>
#include <string_view>

namespace puzzles {

enum class LineKind {
  empty,  ///< Only spaces, and the commas, semicolons and quotes of a spreadsheet's empty row.
  rule,   ///< Drawn across the page, as `-----`, `+---+`, `|:--|` or a code fence, with none of the data's symbols.
  prose,  ///< A title, heading, comment or footer, in any script.
  data,   ///< All else, so also damaged data. Read it or refuse it.
};

/// Judges a line of a file whose data are numbers and the characters in `symbols`.
///
/// Prose has a word, and never three numbers or symbols without a word between them. A word is two or more letters
/// that are not all symbols, one ideograph, or a letter that labels a value, as in `n = 8`. A date or a time is one
/// number. A grid's row that holds a word, such as `KD.E`, passes for prose, so a grid's reader must also see that the
/// line is not as wide as a row, or that it lies outside a closed frame.
LineKind kind_of_line(std::string_view line, std::string_view symbols = {});

/// The numbers of any script in the line, for a reader whose data may have a word before each.
std::size_t count_numbers(std::string_view line);

/// Whether the line holds a word in that sense, whatever else it holds.
bool holds_word(std::string_view line, std::string_view symbols = {});

}  // namespace puzzles
