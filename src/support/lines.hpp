// A text file as lines. A line ends with LF, CRLF or CR, and the last one need not end.
#pragma once

#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

#include "puzzles/io.hpp"

namespace puzzles {

/// Reads a whole text file, less its byte-order mark and DOS end of file. Refuses binary data and more than
/// `max_bytes`.
std::string read_text(const Source& source, std::size_t max_bytes);

std::string_view without_byte_order_mark(std::string_view text);

/// Less the Ctrl-Z with which DOS programs end a file.
std::string_view without_end_of_file_mark(std::string_view text);

/// Cuts the first line off `rest` and returns it without its end, at the speed of memchr.
std::string_view take_line(std::string_view& rest);

struct Line {
  std::string_view text;   ///< Without its end; a view into the whole text.
  std::size_t number = 0;  ///< From 1.
};

/// The lines of a text, cut as they are needed: `for (const auto [line, number] : Lines(text))`.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) { ++*this; }

  [[nodiscard]] Lines begin() const { return *this; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }

  Line operator*() const { return line_; }
  bool operator==(std::default_sentinel_t /*end*/) const { return ended_; }
  Lines& operator++() {
    ended_ = rest_.empty();
    line_ = {take_line(rest_), line_.number + 1};
    return *this;
  }

 private:
  std::string_view rest_;
  Line line_;
  bool ended_ = false;
};

/// Where `at`, which points into the text or at its end, stands: "line 3, column 7". Columns count characters.
/// It reads all the text above, so call it only for a message.
std::string place_in(std::string_view text, const char* at, std::size_t first_line = 1);

/// Where a part of the text starts.
inline std::string place_in(std::string_view text, std::string_view part, std::size_t first_line = 1) {
  return place_in(text, text.data() + (part.data() - text.data()), first_line);
}

}  // namespace puzzles
