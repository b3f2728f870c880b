#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "queens/boards/readers.hpp"

namespace puzzles::queens {

/// Makes boards of the forms that are not a bare list of columns: drawings, labelled lists and squares.
class PrintedBoards {
 public:
  PrintedBoards(std::string name, u32 size, const std::function<void(const Answer&)>& on_answer)
      : name_(std::move(name)), size_(size), on_answer_(on_answer) {}

  /// Takes a bare list of numbers, which may be a board, a square, or a row of 0s and 1s.
  void add_list(const Answer& list) {
    const bool is_plain = list.size > 2 && (list.columns[0] | list.columns[1] | list.columns[2]) > 1;
    is_plain && !is_waiting_ ? on_answer_(list) : add_doubtful_list(list);
  }

  /// Takes a line that holds more than numbers. Returns false if it holds no board or row of one.
  bool add_line(std::string_view line, u64 number);

  /// Hands over what is waiting, or refuses it as a part of a board.
  void finish();

 private:
  void add_doubtful_list(const Answer& list);
  bool add_drawn(std::string_view body, u64 number);
  bool add_listed(std::string_view body, u64 number);
  void add_row(std::u32string row, u64 number);
  void end_drawing();
  void end_squares();
  void deliver_squares(std::span<const Cell> squares, u32 base, u64 line, bool is_drawn);

  struct Row {
    std::u32string symbols;
    u64 line = 0;
  };

  std::string name_;
  u32 size_;  // Of the board, or 0 if that is not known
  const std::function<void(const Answer&)>& on_answer_;
  bool is_waiting_ = false;
  std::vector<Row> rows_;
  bool rows_are_lists_ = true;
  std::vector<Cell> squares_;
  u64 squares_line_ = 0;
};

}  // namespace puzzles::queens
