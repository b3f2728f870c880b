// The tutorial's search: an array of columns, and a check of each new queen against all those above her.
#include <cstdlib>
#include <vector>

#include "queens/count/methods.hpp"
#include "queens/open_squares.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

class ClassicSearch {
 public:
  ClassicSearch(const Board& board, const Execution& execution)
      : size_(static_cast<int>(board.size)), open_(open_squares(board)), column_(board.size), execution_(execution) {}

  CountResult run() {
    fill_from(0);
    return result_;
  }

 private:
  static constexpr u64 checks_per_report = 1 << 20;

  void fill_from(int row) {
    if (row == size_) {
      ++result_.solutions;
      return;
    }
    for (const unsigned column : Bits(open_[row])) {
      column_[row] = static_cast<int>(column);
      if (is_safe(row)) fill_from(row + 1);
    }
  }

  bool is_safe(int row) {
    if (++result_.checks % checks_per_report == 0) report_progress();
    for (int above = 0; above < row; ++above) {
      const int sideways = std::abs(column_[row] - column_[above]);
      if (sideways == 0 || sideways == row - above) return false;
    }
    return true;
  }

  // Read as digits in base n, the columns say how much of the search lies behind.
  void report_progress() const {
    double fraction = 0;
    for (int row = size_ - 1; row >= 0; --row) fraction = (fraction + column_[row]) / size_;
    report(execution_, {fraction, static_cast<double>(result_.checks), "checks"});
  }

  int size_;
  std::vector<u64> open_;
  std::vector<int> column_;
  const Execution& execution_;
  CountResult result_{.method = Method::classic};
};

}  // namespace

CountResult count_classic(const Board& board, const Execution& execution) {
  return ClassicSearch(board, execution).run();
}

}  // namespace puzzles::queens
