#include "queens/list/encoder.hpp"

#include <charconv>
#include <cstring>

namespace puzzles::queens {

Encoder::Encoder(u32 size, Style style, u32 base) : size_(size), style_(style), record_length_(size) {
  if (style == Style::bytes) return;
  record_length_ = style == Style::json ? 2 : 0;
  for (u32 column = 0; column < size; ++column) {
    Word& word = words_[column];
    char* end = std::to_chars(word.text.data(), &word.text.back(), column + base).ptr;
    *end++ = style == Style::json ? ',' : ' ';
    word.length = static_cast<u8>(end - word.text.data());
    record_length_ += word.length;
  }
}

void Encoder::encode(std::span<const u8> solutions, std::string& records) const {
  if (style_ == Style::bytes) {
    records.assign(reinterpret_cast<const char*>(solutions.data()), solutions.size());
    return;
  }
  const u32 size = size_;
  const bool json = style_ == Style::json;
  const std::size_t length = solutions.size() / size * record_length_;
  records.resize(length + sizeof(Word));  // Words are copied whole, and the next one overwrites the excess.
  char* out = records.data();
  for (; !solutions.empty(); solutions = solutions.subspan(size)) {
    if (json) *out++ = '[';
    for (const u8 column : solutions.first(size)) {
      const u8 word_length = words_[column].length;
      std::memcpy(out, &words_[column], sizeof(Word));
      out += word_length;
    }
    --out;
    if (json) *out++ = ']';
    *out++ = '\n';
  }
  records.resize(length);
}

}  // namespace puzzles::queens
