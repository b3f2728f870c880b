// What the text around a grid says of it: its size, and the coordinates of its ends.
#pragma once

#include <optional>

#include "maze/read/block.hpp"
#include "puzzles/maze/read.hpp"

namespace puzzles::maze {

enum class End : u8 { none, start, goal };

/// The end that a word or label names.
End end_named(std::string_view word);

class Statements {
 public:
  Statements(const Document& document, const Block& block);

  [[nodiscard]] bool give_size() const { return !size_.empty(); }
  /// Refuses a grid of another size than is stated. `characters` is its width in the text.
  void check_size(u64 rows, u64 cols, u64 characters) const;

  [[nodiscard]] bool give_ends() const { return ends_at_ != nullptr; }
  /// Says that bare pairs are x,y, as a format may.
  void put_columns_first() { columns_first_ = true; }
  void count_from_zero() { from_zero_ = true; }
  /// The different ways to read the coordinates that put every end on floor.
  [[nodiscard]] std::vector<Marks> ends_in(const Grid& grid) const;
  /// Why the ends are in doubt if there is not exactly one such way.
  [[nodiscard]] std::string doubt(std::size_t ways) const;

 private:
  void read_numbers();
  void read_names(std::string_view text);

  const Document& document_;
  const Block& block_;
  std::vector<u64> size_;
  const char* size_at_ = nullptr;
  Marks ends_;  // Each with its numbers in the order written, unless they are labelled
  const char* ends_at_ = nullptr;
  std::optional<bool> columns_first_;
  bool from_zero_ = false;
  bool unclear_ = false;
};

}  // namespace puzzles::maze
