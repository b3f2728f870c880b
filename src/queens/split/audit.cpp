#include "queens/split/audit.hpp"

#include <atomic>
#include <cmath>
#include <mutex>
#include <random>

#include "puzzles/queens/count.hpp"
#include "queens/board_json.hpp"
#include "queens/open_squares.hpp"
#include "queens/split/counter.hpp"
#include "queens/split/plain.hpp"
#include "queens/split/plan.hpp"
#include "support/fail.hpp"
#include "support/kernel.hpp"
#include "support/random.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {

using namespace split;

namespace {

struct Sample {
  u64 unit;
  Tile tile;
  std::vector<KeyRanks> keys;  // In order, and a small tile may give one twice
};

std::optional<Sample> draw_sample(const Units::Plan& plan, u64 key_count, Random& random) {
  constexpr int most_tries = 1000;
  for (int tries = 0; tries < most_tries && plan.size != 0; ++tries) {
    const u64 unit = random.below(plan.size);
    const std::vector<Tile> tiles = plan.tiles(unit);
    if (tiles.empty()) continue;
    Sample sample{unit, tiles[random.below(tiles.size())], {}};
    const Tile& tile = sample.tile;
    while (sample.keys.size() < key_count) {
      KeyRanks key{tile.jobs[random.below(tile.jobs.size())].ranks.even, {}};
      for (const Parity parity : {even, odd}) {  // Also those that the count drops for lack of room
        const Range sets = tile.keys->columns(key.even_rows)[parity].within(tile.columns[parity]);
        key.columns[parity] = sets.first + static_cast<u32>(random.below(sets.size()));
      }
      sample.keys.push_back(key);
    }
    std::ranges::sort(sample.keys);
    return sample;
  }
  return {};
}

Key key_of(const Tile& tile, KeyRanks ranks) {
  Key key;
  for (const Parity parity : {even, odd}) {
    key.rows |=
        on_board(tile.keys->rows(Colour::black, parity, parity == even ? ranks.even_rows : tile.odd_rank), parity);
    key.columns |= on_board(tile.keys->columns(Colour::black, parity, ranks.columns[parity]), parity);
  }
  return key;
}

}  // namespace

AuditResult audit(const Units& units, const Board& board, const AuditOptions& options, const Execution& execution) {
  require_available(execution.kernel);
  if (options.keys == 0 || options.keys > AuditOptions::max_keys)
    refuse("an audit takes 1 to {} keys", AuditOptions::max_keys);
  const Units::Plan& plan = units.plan();
  const std::vector<u64> open = open_squares(board);
  AuditResult result{board, options.seed ? *options.seed : std::random_device()()};
  const auto tiles = static_cast<u64>(std::ceil(std::sqrt(static_cast<double>(options.keys))));
  std::mutex mutex;
  u64 first_to_differ = tiles;
  const auto beat = [&](double) {
    const std::scoped_lock lock(mutex);
    const auto done = static_cast<double>(result.keys);
    report(execution, {done / static_cast<double>(options.keys), done, "keys"});
  };

  parallel_for(tiles, thread_count(execution), [&](std::size_t index, unsigned) {
    Random random(Random(result.seed).next() + index);
    const auto sample = draw_sample(plan, (index + 1) * options.keys / tiles - index * options.keys / tiles, random);
    if (!sample) return;
    const u128 counted =
        Counter(plan.open, plan.image, execution.kernel, plan.tuning).sum(sample->tile, beat, sample->keys);
    u128 expected = 0, latest = 0;
    u64 with_solutions = 0;
    for (const KeyRanks& ranks : sample->keys) {
      if (&ranks == sample->keys.data() || ranks != *(&ranks - 1)) {
        const Key key = key_of(sample->tile, ranks);
        expected += latest = solutions_of(key, open) * weight_of(key, plan.classes);
        beat(0);
      }
      with_solutions += latest != 0 ? 1 : 0;
    }

    const std::scoped_lock lock(mutex);
    ++result.tiles;
    result.keys += sample->keys.size();
    result.keys_with_solutions += with_solutions;
    if (counted == expected || index > first_to_differ) return;
    first_to_differ = index;
    result.difference = fmt::format("{} keys of unit {} have a sum of {} by the {} kernel, but {} by backtracking",
                                    sample->keys.size(), sample->unit, counted, name(execution.kernel), expected);
  });
  return result;
}

AuditResult audit(const Board& board, const AuditOptions& options, const Execution& execution) {
  return audit(Units(board, options.second_opinion ? Image::mirrored : Image::plain, thread_count(execution)), board,
               options, execution);
}

std::string describe(const AuditResult& result) {
  if (result.difference) return fmt::format("the audit failed: {} (seed {})", *result.difference, result.seed);
  return fmt::format("{} keys from {} tiles agree with backtracking, and {} of them have solutions (seed {})",
                     result.keys, result.tiles, result.keys_with_solutions, result.seed);
}

std::string to_json(const AuditResult& result) {
  return fmt::format(R"({{{},"seed":"{}","keys":{},"keys_with_solutions":{},"tiles":{},"passed":{},"difference":{}}})",
                     board_members(result.board), result.seed, result.keys, result.keys_with_solutions, result.tiles,
                     result.passed(), result.difference ? fmt::format(R"("{}")", *result.difference) : "null");
}

}  // namespace puzzles::queens
