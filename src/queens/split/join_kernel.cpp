// Finds the few matching pairs among very many. For each block:
//
//     filter   the probes that avoid the block's shared diagonals, 256 probes at a time
//     probe    each survivor against the block's pair table, keeping the vectors with a match
//     visit    the table's cell for each bit of those vectors
//
// Each stage runs over a batch before the next begins, so that none needs a branch that is hard to predict.
#include "queens/split/bit_queue.hpp"
#include "queens/split/kernels.hpp"
#include "queens/split/pair_table.hpp"

namespace puzzles::queens::split {
namespace {

constexpr u32 probes_per_pass = 16384;  // Their records and table cells stay in the second-level cache
constexpr std::size_t probes_per_batch = 128;
constexpr u32 bits_per_vector = 32 * words_per_vector;
constexpr unsigned set_shift = 16;  // A match's position is its probe's column set above its lane in the block

// Writes the probes from `first` to `end` that avoid the `shared` diagonals, and returns how many.
[[gnu::noinline]] std::size_t filter(const Probes& probes, u32 first, u32 end, u64 shared, u32* survivors) {
  const u32 base = first / Probes::filter_step * Probes::filter_step;
  const std::size_t vectors = ceil_div(end - base, bits_per_vector);
  constexpr std::size_t step = sizeof(Words) / sizeof(u64);
  alignas(64) u64 blocked[(probes_per_pass + Probes::filter_step) / 64];
  const auto block_outside = [&](u32 from, u32 to) {
    for (u32 bit = from; bit < to; bit = (bit | 63) + 1) blocked[bit / 64] |= low_bits(to - bit) << bit % 64;
  };
  for (std::size_t index = 0; index < vectors; ++index) store(blocked + index * step, Words{});
  block_outside(0, first - base);
  block_outside(end - base, static_cast<u32>(vectors * bits_per_vector));

  const u64* planes[2 * max_quarter_queens];
  std::size_t plane_count = 0;
  for (const unsigned diagonal : Bits(shared)) {
    planes[plane_count++] = probes.taken.data() + diagonal * probes.plane_words + base / 64;
  }
  BitQueue<this_kernel, std::size(blocked) * 2> queue;
  const auto clear = [&](std::size_t index) {
    auto taken = load<Words>(blocked + index * step);
    for (std::size_t plane = 0; plane < plane_count; ++plane) taken |= load<Words>(planes[plane] + index * step);
    return ~taken;
  };
  queue.push(vectors, clear, [&](std::size_t index) { return static_cast<u32>(base + index * bits_per_vector); });
  std::size_t count = 0;
  while (queue.size() != 0) count += queue.pop_lowest(survivors + count);
  return count;
}

// Calls visit(positions, count) with every match between the block and the survivors.
template <u32 Pairs, class Visit>
[[gnu::noinline]] void probe(const Block& block, const Probes& probes, std::span<const u32> survivors, Visit& visit) {
  PairTable<Words, Block::bytes, Pairs> safe;
  safe.build(block, probes.quarter);
  constexpr std::size_t parts = safe.parts;
  constexpr std::size_t most_hits = probes_per_batch * parts;
  constexpr std::size_t backlog = 256;
  constexpr std::size_t most_words = backlog + most_hits * words_per_vector;
  BitQueue<this_kernel, most_words> queue;
  alignas(64) u32 positions[most_words + words_per_vector];
  const u16* const records = probes.records.data();

  for (std::size_t first = 0; first < survivors.size(); first += probes_per_batch) {
    const std::size_t end = std::min(first + probes_per_batch, survivors.size());
    Words hits[most_hits];
    u32 hit_probes[probes_per_batch];
    std::size_t hit_count = 0;
#pragma GCC unroll 4
    for (std::size_t index = first; index < end; ++index) {
      const std::size_t survivor = survivors[index];
      Words any{};
      unrolled<parts>([&](std::size_t part) {
        any |= hits[hit_count * parts + part] = safe.matches(records + survivor * (Pairs + 1), part);
      });
      hit_probes[hit_count] = static_cast<u32>(survivor);
      hit_count = count_if_any(hit_count, any);
    }
    const auto position = [&](std::size_t hit) {
      const u32 set = records[std::size_t{hit_probes[hit / parts]} * (Pairs + 1) + Pairs];
      return set << set_shift | static_cast<u32>(hit % parts * bits_per_vector);
    };
    queue.push(hit_count * parts, [&](std::size_t hit) { return hits[hit]; }, position);
    while (queue.size() > (end == survivors.size() ? 0 : backlog)) visit(positions, queue.pop_lowest(positions));
  }
}

// A visitor is told of each block with begin(), and then called with the positions of its matches.
template <class Visit>
void join(std::span<const Block> blocks, const Probes& probes, Range sets, Visit& visit) {
  const u32 start = probes.starts[sets.first];
  const u32 count = probes.starts[sets.end] - start;
  if (count == 0) return;
  const auto pass_size = static_cast<u32>(ceil_div(count, ceil_div(count, probes_per_pass)));
  u32 survivors[probes_per_pass + words_per_vector];
  for (u32 done = 0; done < count; done += pass_size) {
    for (const Block& block : blocks) {
      const std::size_t found =
          filter(probes, start + done, start + std::min(done + pass_size, count), block.shared, survivors);
      if (found == 0) continue;
      visit.begin(block);
      with_pairs<max_pairs>(probes.pairs(),
                            [&]<u32 Pairs>() { probe<Pairs>(block, probes, {survivors, found}, visit); });
    }
  }
}

u16 lane_of(const u32& position) { return static_cast<u16>(position); }
u32 set_of(const u32& position) { return position >> set_shift; }

struct CountPairs {
  Table<u32> table;
  const Block* block = nullptr;

  void begin(const Block& next) { block = &next; }
  void operator()(const u32* positions, std::size_t count) const {
    for (const u32 position : std::span(positions, count)) ++table.row(set_of(position))[block->set[lane_of(position)]];
  }
};

template <class Cell>
struct SumCells {
  Table<Cell> table;
  u128 sum = 0;
  const Cell* rows[Block::lanes] = {};

  void begin(const Block& block) {
    for (std::size_t lane = 0; lane < Block::lanes; ++lane) rows[lane] = table.row(block.set[lane]);
  }
  [[gnu::noinline]] void operator()(const u32* positions, std::size_t count) {
    u64 batch = 0;
#pragma GCC unroll 4
    for (std::size_t index = 0; index < count; ++index)
      batch += rows[lane_of(positions[index])][set_of(positions[index])];
    sum += batch;
  }
};

}  // namespace

template <Kernel>
void join_into(std::span<const Block> blocks, const Probes& probes, Table<u32> table) {
  CountPairs visit{table};
  join(blocks, probes, table.rows, visit);
}

template <Kernel, class Cell>
u128 join_sum(std::span<const Block> blocks, const Probes& probes, Table<Cell> table) {
  SumCells<Cell> visit{table};
  join(blocks, probes, table.columns, visit);
  return visit.sum;
}

template void join_into<this_kernel>(std::span<const Block>, const Probes&, Table<u32>);
template u128 join_sum<this_kernel>(std::span<const Block>, const Probes&, Table<u16>);
template u128 join_sum<this_kernel>(std::span<const Block>, const Probes&, Table<u32>);

}  // namespace puzzles::queens::split
