// Deal the columns to the rows from a shuffled deck, passing over those that are attacked. That takes about three tries
// a row and places all but a handful of queens, on a board of any size. The rest get in by trading columns with a queen
// that already stands. No two queens on the board ever attack each other, so a diagonal needs only a bit.
#include "queens/find/random_search.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "queens/find/construction.hpp"
#include "support/random.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

constexpr u32 prefetch_distance = 32;
constexpr u32 tries_between_reports = 1 << 20;
constexpr u32 max_attempts = 10'000;

/// Which diagonals hold a queen. A view, so that a copy in the hot loop can live in registers.
class Diagonals {
 public:
  /// Each direction has 2 * size - 1 diagonals.
  static std::size_t bytes_for(u32 size) { return ceil_div(4 * u64{size}, 64) * sizeof(u64); }

  Diagonals(u32 size, const Pages& memory) : size_(size), words_(memory.as<u64>().data()) {}

  /// Puts a queen on the square if it is safe, without a branch.
  bool try_place(u64 row, u64 column) const {
    const u64 up = rising(row, column), down = falling(row, column);
    const u64 safe = ~(words_[up / 64] >> up % 64 | words_[down / 64] >> down % 64) & 1;
    words_[up / 64] |= safe << up % 64;
    words_[down / 64] |= safe << down % 64;
    return safe != 0;
  }

  void remove(u64 row, u64 column) const {
    for (const u64 index : {rising(row, column), falling(row, column)}) words_[index / 64] &= ~(u64{1} << index % 64);
  }

  void prefetch(u64 row, u64 column) const {
    __builtin_prefetch(&words_[rising(row, column) / 64]);
    __builtin_prefetch(&words_[falling(row, column) / 64]);
  }

 private:
  static u64 rising(u64 row, u64 column) { return row + column; }
  [[nodiscard]] u64 falling(u64 row, u64 column) const { return 3 * size_ + row - column; }

  u64 size_;
  u64* words_;
};

class RandomSearch {
 public:
  RandomSearch(std::span<u32> columns, u64 seed, const Execution& execution)
      : columns_(columns),
        size_(columns.size()),
        memory_(Diagonals::bytes_for(size_)),
        diagonals_(size_, memory_),
        random_(seed),
        execution_(execution) {}

  bool attempt() {
    shuffle();
    for (u32 row = deal(0); row < size_; row = deal(row + 1)) {
      if (!trade(row)) {
        std::ranges::fill(memory_.as<u64>(), 0);
        return false;
      }
    }
    return true;
  }

 private:
  // Drawing the positions ahead of their use lets the cache misses overlap.
  void shuffle() {
    std::array<u32, 2 * prefetch_distance> positions{};
    for (u32 start = 0; start < size_; start += positions.size()) {
      const u32 count = std::min<u32>(positions.size(), size_ - start);
      for (u32 index = 0; index < count; ++index) {
        positions[index] = random_.below(start + index + 1);
        __builtin_prefetch(&columns_[positions[index]]);
      }
      for (u32 index = 0; index < count; ++index) {
        columns_[start + index] = columns_[positions[index]];
        columns_[positions[index]] = start + index;
      }
    }
  }

  /// Fills rows from `row` on, going round and round the unused columns, which are those from `row` on. Returns the
  /// first row that none of them suits, or the size.
  u32 deal(u32 row) {
    while (row < size_) {
      const u32 first_row = row;
      for (u32 from = row; from < size_; from += tries_between_reports) {
        row = deal_range(row, from, std::min(size_, from + tries_between_reports));
        report(execution_, {static_cast<double>(row) / size_, static_cast<double>(row), "queens"});
      }
      if (row == first_row) break;
    }
    return row;
  }

  [[nodiscard]] u32 deal_range(u64 row, u64 from, u64 end) const {
    const Diagonals diagonals = diagonals_;
    u32* const columns = columns_.data();
    for (u64 card = from; card < end; ++card) {
      if (card + prefetch_distance < end) diagonals.prefetch(row, columns[card + prefetch_distance]);
      // A rejected column waits at `row`, and the next card's swap moves it on to where this round has already been.
      std::swap(columns[row], columns[card]);
      row += diagonals.try_place(row, columns[row]) ? 1 : 0;
    }
    return row;
  }

  /// Gives `row` the column of a random earlier queen, who moves to an unused one.
  bool trade(u32 row) {
    for (u32 tries = 0; tries < 4 * size_; ++tries) {
      std::swap(columns_[row], columns_[row + random_.below(size_ - row)]);
      const u32 other = random_.below(row);
      const u32 taken = columns_[other], unused = columns_[row];
      diagonals_.remove(other, taken);
      if (diagonals_.try_place(row, taken)) {
        if (diagonals_.try_place(other, unused)) {
          std::swap(columns_[row], columns_[other]);
          return true;
        }
        diagonals_.remove(row, taken);
      }
      diagonals_.try_place(other, taken);
    }
    return false;
  }

  std::span<u32> columns_;
  u32 size_;
  Pages memory_;
  Diagonals diagonals_;
  Random random_;
  const Execution& execution_;
};

}  // namespace

Pages random_solution(u32 size, u64 seed, const Execution& execution) {
  Pages solution(size * sizeof(u32));
  RandomSearch search(solution.as<u32>(), seed, execution);
  for (u32 attempt = 0; attempt < max_attempts; ++attempt) {
    if (search.attempt()) return solution;
  }
  // Small boards often need a few attempts. This many is beyond all likelihood, but the search must end.
  std::ranges::copy(columns_of(construct(size)), solution.as<u32>().begin());
  return solution;
}

}  // namespace puzzles::queens
