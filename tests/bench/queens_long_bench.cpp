// What saving, sharding and merging cost, beside the plain counts of the same boards.
#include "bench/bench.hpp"
#include "puzzles/queens/long_count.hpp"

namespace puzzles::bench {
namespace {

using namespace queens;

void add_counts(std::uint32_t size, const std::string& published) {
  add(fmt::format("queens/long/second-opinion/n={}", size), [=](const Setup&) {
    return Trial{.arguments = words("queens -n {} --second-opinion", size),
                 .library = [=](const Sink& sink) { sink(to_string(solutions(run({Board{size}, {}, true}))) + '\n'); },
                 .check = equals(published)};
  });
  add(fmt::format("queens/long/checkpoint/n={}", size), [=](const Setup& setup) {
    const auto count_afresh = [=, file = (setup.scratch / "save").string()](const Sink& sink) {
      std::filesystem::remove(file);
      sink(to_string(solutions(run({Board{size}}, {}, file))) + '\n');
    };
    return Trial{.library = count_afresh, .check = equals(published)};
  });
  add(fmt::format("queens/long/16-shards/n={}", size), [=](const Setup&) {
    const auto count_in_turn = [=](const Sink& sink) {
      Merger merger;
      for (std::uint64_t index = 0; index < 16; ++index)
        merger.add(Source::text(to_string(run({Board{size}, {index, 16}}))));
      sink(to_string(solutions(merger.merge().whole)) + '\n');
    };
    return Trial{.library = count_in_turn, .check = equals(published)};
  });
}

const Suite suite([] {
  add_counts(12, "14200\n");
  add_counts(18, "666090624\n");
  add("queens/long/merge/parts=1e4", [](const Setup& setup) {
    constexpr std::uint64_t parts = 10'000;
    std::string records;
    for (std::uint64_t index = 0; index < parts; ++index) records += to_string(run({Board{8}, {index, parts}})) + '\n';
    return Trial{.arguments = {"queens", "--merge", setup.file("records", records)}, .check = equals("92\n")};
  });
  add("queens/long/merge/n=27", [](const Setup& setup) {
    constexpr std::uint64_t published = 234'907'967'154'122'528;
    const std::string record = to_string(Record{{Board{27}}, 1, 12 * published});
    return Trial{.arguments = {"queens", "--merge", setup.file("record", record)},
                 .check = equals(fmt::format("{}\n", published))};
  });
});

}  // namespace
}  // namespace puzzles::bench
