#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "puzzles/io.hpp"
#include "support/format.hpp"

namespace puzzles {

/// Gathers small pieces of text into large ones for a sink. End with flush(): a destructor could not report a failure.
class Writer {
 public:
  explicit Writer(const Sink& sink) : sink_(sink) {}

  void put(std::string_view text) {
    if (text.size() < piece_size) {
      put_draft(text, 0);
    } else {
      flush();
      sink_(text);
    }
  }

  void put(char symbol) {
    *room_for(1) = symbol;
    ++size_;
  }

  void put_number(std::uint64_t number) {
    constexpr std::size_t most_digits = 20;
    char* const first = room_for(most_digits);
    size_ += static_cast<std::size_t>(std::to_chars(first, first + most_digits, number).ptr - first);
  }

  /// Puts the text and returns its copy, which may be changed until the next call. `slack` more bytes may be touched.
  char* put_draft(std::string_view text, std::size_t slack) {
    char* const copy = room_for(text.size() + slack);
    size_ += text.copy(copy, text.size());
    return copy;
  }

  template <class... Args>
  void print(fmt::format_string<Args...> pattern, Args&&... args) {
    put_formatted(pattern_text(pattern), fmt::make_format_args(args...));
  }

  void flush() {
    if (size_ != 0) sink_({buffer_.data(), std::exchange(size_, 0)});
  }

 private:
  static constexpr std::size_t piece_size = 1 << 16;

  void put_formatted(fmt::string_view pattern, fmt::format_args arguments);

  char* room_for(std::size_t bytes) {
    if (size_ + bytes > buffer_.size()) [[unlikely]]
      make_room(bytes);
    return buffer_.data() + size_;
  }

  [[gnu::noinline]] void make_room(std::size_t bytes) {
    if (size_ >= piece_size) flush();
    if (size_ + bytes > buffer_.size()) buffer_.resize(std::max(size_ + bytes, std::min(4 * size_ + 256, piece_size)));
  }

  const Sink& sink_;
  std::string buffer_;
  std::size_t size_ = 0;  // Of the buffer's used part
};

}  // namespace puzzles
