// Finds the few matching pairs among very many. For each block:
//
//     filter   the probes that avoid the block's shared diagonals, a vector of probes at a time
//     probe    each survivor against the block's pair table
//     visit    the table's cell for each match
//
// Each stage runs over a batch before the next begins, so that none needs a branch that is hard to predict.
#include "queens/split/bit_queue.hpp"
#include "queens/split/kernels.hpp"
#include "queens/split/pair_table.hpp"

namespace puzzles::queens::split {
namespace {

constexpr u32 bits_per_vector = 32 * words_per_vector;
constexpr unsigned set_shift = 16;  // A match's position is its probe's column set above its lane in the block

// Finds the probes that avoid some diagonals.
class Filter {
 public:
  static constexpr std::size_t most_per_call = 16384;

  Filter(const Probes& probes, u64 diagonals) : vectors_(probes.plane_words * 64 / bits_per_vector) {
    for (const unsigned diagonal : Bits(diagonals))
      planes_[plane_count_++] = probes.taken.data() + diagonal * probes.plane_words;
  }

  // Writes some more of them, and returns how many: 0 at the end.
  [[gnu::noinline]] std::size_t next(u32* survivors) {
    while (done_ < vectors_ && queue_.size() < backlog)
      scan(std::min(vectors_ - done_, most_per_call / bits_per_vector));
    std::size_t count = 0;
    while (queue_.size() > (done_ < vectors_ ? backlog / 2 : 0) && count + queue_.size() <= most_per_call) {
      count += queue_.pop_lowest(survivors + count);
    }
    return count;
  }

 private:
  static constexpr std::size_t backlog = 256;
  static constexpr std::size_t most_vectors = most_per_call / bits_per_vector;

  void scan(std::size_t count) {
    constexpr std::size_t step = sizeof(Words) / sizeof(u64);
    constexpr std::size_t together = Probes::filter_step / bits_per_vector;
    Words clear[most_vectors];
    u8 zeros[most_vectors + 64] = {};
    for (std::size_t first = 0; first < count; first += together) {
      Words taken[together];
      unrolled<together>([&](std::size_t index) { taken[index] = Words{}; });
      for (std::size_t plane = 0; plane < plane_count_; ++plane) {
        const u64* const words = planes_[plane] + (done_ + first) * step;
        unrolled<together>([&](std::size_t index) { taken[index] |= load<Words>(words + index * step); });
      }
      unrolled<together>([&](std::size_t index) {
        clear[first + index] = ~taken[index];
        zeros[first + index] = zero_words(~taken[index]);
      });
    }
    const std::size_t base = done_;
    queue_.push(clear, zeros, count,
                [&](std::size_t index) { return static_cast<u32>((base + index) * bits_per_vector); });
    done_ += count;
  }

  const u64* planes_[2 * max_quarter_queens];
  std::size_t plane_count_ = 0;
  std::size_t vectors_;
  std::size_t done_ = 0;
  BitQueue<this_kernel, backlog + most_vectors * words_per_vector> queue_;
};

/// Takes matches a few hundred at a time.
struct Visitor {
  void (*call)(Visitor&, const u32* positions, std::size_t count);
  void operator()(const u32* positions, std::size_t count) { call(*this, positions, count); }
};

// Visits every match between the block and the probes.
template <u32 Pairs>
[[gnu::noinline]] void join(const Block& block, const Probes& probes, Visitor& visit) {
  using Safe = PairTable<this_kernel, Words, Block::bytes, Pairs>;
  constexpr std::size_t batch_size = 128;
  constexpr std::size_t batch_vectors = batch_size * Safe::parts;
  constexpr std::size_t backlog = 256;
  constexpr std::size_t most_words = backlog + batch_vectors * words_per_vector;

  Safe safe;
  safe.build(block, probes.quarter);
  Filter filter(probes, block.shared);
  BitQueue<this_kernel, most_words> queue;
  u32 survivors[Filter::most_per_call + words_per_vector];
  Words matches[batch_vectors];
  u8 zeros[batch_vectors + 64] = {};
  alignas(64) u32 positions[most_words + words_per_vector];
  const u16* const records = probes.records.data();

  while (const std::size_t found = filter.next(survivors)) {
    for (std::size_t first = 0; first < found; first += batch_size) {
      const std::size_t count = std::min(batch_size, found - first);
      const auto record = [&](std::size_t index) {
        return records + std::size_t{survivors[first + index]} * (Pairs + 1);
      };
#pragma GCC unroll 4
      for (std::size_t index = 0; index < count; ++index) {
        const u16* const probe = record(index);
        unrolled<Safe::parts>([&](std::size_t part) {
          const Words lanes = safe.matches(probe, part);
          matches[index * Safe::parts + part] = lanes;
          zeros[index * Safe::parts + part] = zero_words(lanes);
        });
      }
      queue.push(matches, zeros, count * Safe::parts, [&](std::size_t index) {
        return u32{record(index / Safe::parts)[Pairs]} << set_shift |
               static_cast<u32>(index % Safe::parts * bits_per_vector);
      });
      while (queue.size() > backlog) visit(positions, queue.pop_lowest(positions));
    }
  }
  while (queue.size() != 0) visit(positions, queue.pop_lowest(positions));
}

u32 lane_of(u32 position) { return position & low_bits(set_shift); }
u32 set_of(u32 position) { return position >> set_shift; }

// Adds up Visit()(the lane's first cell, the probe's set, the table's stride) over the matches.
template <class Cell, class Visit>
struct CellVisitor : Visitor {
  Cell* starts[Block::lanes];
  std::size_t stride;
  u128 total = 0;

  CellVisitor() : Visitor{visit_all} {}

  static void visit_all(Visitor& base, const u32* positions, std::size_t count) {
    auto& self = static_cast<CellVisitor&>(base);
    const std::size_t stride = self.stride;
    u64 batch = 0;
#pragma GCC unroll 4
    for (std::size_t index = 0; index < count; ++index) {
      batch += Visit()(self.starts[lane_of(positions[index])], set_of(positions[index]), stride);
    }
    self.total += batch;
  }
};

template <class Cell, class Visit>
u128 join_all(std::span<const Block> blocks, const Probes& probes, Table<Cell> table, std::size_t lane_step, Visit) {
  CellVisitor<Cell, Visit> visitor;
  visitor.stride = table.stride;
  for (const Block& block : blocks) {
    for (std::size_t lane = 0; lane < Block::lanes; ++lane)
      visitor.starts[lane] = table.cells + block.set[lane] * lane_step;
    with_pairs<max_pairs>(probes.pairs(), [&]<u32 Pairs>() { join<Pairs>(block, probes, visitor); });
  }
  return visitor.total;
}

}  // namespace

template <Kernel, class Cell>
u64 join_into(std::span<const Block> blocks, const Probes& probes, Table<Cell> table) {
  return static_cast<u64>(join_all(blocks, probes, table, 1, [](Cell* column, u32 set, std::size_t stride) {
    ++column[set * stride];
    return 1U;
  }));
}

template <Kernel, class Cell>
u128 join_sum(std::span<const Block> blocks, const Probes& probes, Table<Cell> table) {
  return join_all(blocks, probes, table, table.stride, [](const Cell* row, u32 set, std::size_t) { return row[set]; });
}

template u64 join_into<this_kernel>(std::span<const Block>, const Probes&, Table<u16>);
template u64 join_into<this_kernel>(std::span<const Block>, const Probes&, Table<u32>);
template u128 join_sum<this_kernel>(std::span<const Block>, const Probes&, Table<u16>);
template u128 join_sum<this_kernel>(std::span<const Block>, const Probes&, Table<u32>);

}  // namespace puzzles::queens::split
