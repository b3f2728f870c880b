// Backtracking without branches. Partial boards wait in one pile for each number of rows left. A step takes a vector of
// them, puts a queen on the lowest untried square of each, and packs the survivors onto the next pile. Piles are worked
// on only when full, so every lane is busy, and the deepest first, so all of them stay in the cache.
#include "queens/list/tails.hpp"

#include "queens/list/selection.hpp"

namespace puzzles::queens {
namespace {

constexpr u32 pile_batch = 128;

/// The state of a partial board in each field, or of a vector or a pile of them. See Attacks and TailKeys.
template <class Field>
struct Partial {
  Field unused, rightward, leftward, untried, high, low;
};

struct Pile {
  Partial<u32[2 * pile_batch + lane_count]> fields;
  u32 size;

  [[nodiscard]] Partial<Lanes> read(u32 at) const {
    return {load<Lanes>(fields.unused + at),  load<Lanes>(fields.rightward + at), load<Lanes>(fields.leftward + at),
            load<Lanes>(fields.untried + at), load<Lanes>(fields.high + at),      load<Lanes>(fields.low + at)};
  }

  /// Returns the position after the boards written.
  [[gnu::always_inline]] u32 write(u32 at, const Partial<Lanes>& boards, LaneTruths keep) {
    const Selection kept(keep);
    kept.pack(fields.unused + at, boards.unused);
    kept.pack(fields.rightward + at, boards.rightward);
    kept.pack(fields.leftward + at, boards.leftward);
    kept.pack(fields.untried + at, boards.untried);
    kept.pack(fields.high + at, boards.high);
    kept.pack(fields.low + at, boards.low);
    return at + kept.size();
  }
};

/// The index of each lane's only bit, read from its exponent as a float.
Lanes column_of(Lanes queen) {
  constexpr u32 mantissa_bits = 23, exponent_bias = 127;
  const auto as_float = __builtin_convertvector(LaneTruths(queen), Vector<float>);
  return ((Lanes(as_float) >> mantissa_bits) - exponent_bias) % TailKeys::max_size;
}

class TailSearch {
 public:
  TailSearch(std::span<const u64> open, TailKeys& found) : rows_(open.size()), found_(found) {
    for (u32 row = 0; row < rows_; ++row) open_[rows_ - row] += static_cast<u32>(open[row]);
  }

  void add(const Attacks& attacks, u32 index) {
    auto& [fields, size] = piles_[rows_];
    fields.unused[size] = static_cast<u32>(attacks.unused);
    fields.rightward[size] = static_cast<u32>(attacks.rightward);
    fields.leftward[size] = static_cast<u32>(attacks.leftward);
    fields.untried[size] = static_cast<u32>(attacks.safe()) & open_[rows_][0];
    fields.high[size] = index;
    fields.low[size] = 0;
    ++size;
    reduce_below(pile_batch, rows_);
  }

  void finish() {
    for (u32 rows = rows_; rows > 0; --rows) reduce_below(1, rows);
  }

 private:
  void reduce_below(u32 size, u32 rows) {
    Pile& pile = piles_[rows];
    while (pile.size >= size) {
      if (rows == 1) {  // The lookahead has already found the last square safe.
        found_.add(pile.fields.high, pile.fields.low, pile.size);
        pile.size = 0;
      } else {
        step(rows);
        reduce_below(pile_batch, rows - 1);
      }
    }
  }

  /// Tries one more square for each board of the pile's top batch.
  void step(u32 rows) {
    Pile& pile = piles_[rows];
    Pile& next = piles_[rows - 1];
    const u32 end = pile.size;
    u32 kept = end > pile_batch ? end - pile_batch : 0;
    u32 passed = next.size;
    store(pile.fields.untried + end, Lanes{});  // Lanes past the end have nothing to try.
    for (u32 at = kept; at < end; at += lane_count) {
      Partial<Lanes> parent = pile.read(at);
      const Lanes queen = parent.untried & -parent.untried;
      parent.untried ^= queen;
      kept = pile.write(kept, parent, parent.untried != 0);
      const Partial<Lanes> child = with_queen(parent, queen, rows - 1);
      passed = next.write(passed, child, (queen != 0) & is_viable(child, rows - 1));
    }
    pile.size = kept;
    next.size = passed;
  }

  [[nodiscard]] Partial<Lanes> with_queen(Partial<Lanes> board, Lanes queen, u32 rows_left) const {
    board.unused ^= queen;
    board.rightward = (board.rightward | queen) << 1;
    board.leftward = (board.leftward | queen) >> 1;
    board.untried = board.unused & ~(board.rightward | board.leftward) & open_[rows_left];
    if (rows_left > TailKeys::low_columns) {
      board.high = board.high << TailKeys::column_bits | column_of(queen);
    } else {
      board.low = board.low << TailKeys::column_bits | column_of(queen);
    }
    return board;
  }

  /// Whether every row left and every unused column still has a safe square.
  [[nodiscard]] LaneTruths is_viable(Partial<Lanes> board, u32 rows_left) const {
    Lanes reachable = board.untried;
    LaneTruths stuck = board.untried == 0;
    while (--rows_left > 0) {
      board.rightward <<= 1;
      board.leftward >>= 1;
      const Lanes safe = board.unused & ~(board.rightward | board.leftward) & open_[rows_left];
      reachable |= safe;
      stuck |= safe == 0;
    }
    return ~stuck & (reachable == board.unused);
  }

  u32 rows_;
  TailKeys& found_;
  // Both are indexed by the number of rows left.
  Lanes open_[TailKeys::max_rows + 1] = {};
  Pile piles_[TailKeys::max_rows + 1] = {};
};

}  // namespace

template <Kernel>
void find_tails(std::span<const Prefix> prefixes, std::span<const u64> open, TailKeys& found) {
  TailSearch search(open, found);
  for (u32 index = 0; index < prefixes.size(); ++index) search.add(prefixes[index].attacks, index);
  search.finish();
}

template void find_tails<this_kernel>(std::span<const Prefix>, std::span<const u64>, TailKeys&);

}  // namespace puzzles::queens
