// Tells the headings of a list of names from its people, by their words and by how they differ from the rows below.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace puzzles::josephus {

struct NameRow {
  std::string_view text;
  std::vector<std::string_view> cells = {};
  char separator = ',';
  std::size_t line = 0;
  bool barred = false;      ///< A row of a drawn table, as in | Ann |.
  bool under_rule = false;  ///< A table's rule, such as |---|, stands between it and the row before.

  /// The cells that are not empty.
  [[nodiscard]] std::size_t width() const {
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ""));
  }
};

enum class Opening { name, heading, doubtful };

/// What the first of these rows is.
Opening judge_opening(std::span<const NameRow> rows);

/// Whether the row is a heading wherever it stands.
bool is_section_heading(const NameRow& row);

/// Whether the row looks like a count of those above, such as "Total: 3".
bool is_footer(const NameRow& row);

}  // namespace puzzles::josephus
