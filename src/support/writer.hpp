#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string_view>
#include <utility>

#include "puzzles/io.hpp"

namespace puzzles {

/// Gathers small pieces of text into large ones for a sink. End with flush(): a destructor could not report a failure.
class Writer {
 public:
  explicit Writer(const Sink& sink) : sink_(sink) {}

  void put(std::string_view text) {
    if (text.size() >= piece_size) {
      flush();
      return sink_(text);
    }
    buffer_.append(text);
    flush_if_full();
  }

  void put(char symbol) {
    buffer_.push_back(symbol);
    flush_if_full();
  }

  /// Puts the text and returns its copy, which may be changed until the next call. `slack` more bytes may be touched.
  char* put_draft(std::string_view text, std::size_t slack) {
    flush_if_full();
    const std::size_t at = buffer_.size();
    buffer_.reserve(at + text.size() + slack);
    buffer_.resize(at + text.size());
    text.copy(buffer_.data() + at, text.size());
    return buffer_.data() + at;
  }

  template <class... Args>
  void print(fmt::format_string<Args...> pattern, Args&&... args) {
    fmt::format_to(fmt::appender(buffer_), pattern, std::forward<Args>(args)...);
    flush_if_full();
  }

  void flush() {
    if (buffer_.size() != 0) sink_({buffer_.data(), buffer_.size()});
    buffer_.clear();
  }

 private:
  static constexpr std::size_t piece_size = 1 << 16;

  void flush_if_full() {
    if (buffer_.size() >= piece_size) flush();
  }

  const Sink& sink_;
  fmt::memory_buffer buffer_;
};

}  // namespace puzzles
