#include <dlfcn.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <thread>

#include "puzzles/queens/long_count.hpp"
#include "queens/long/stored.hpp"
#include "support/machine.hpp"
#include "support/text.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::queens;
using testing::error_of;
using testing::mentions;

namespace {
int flock_error = 0;
}

// Stands in for a file system without locks while flock_error is set.
extern "C" int flock(int descriptor, int operation) noexcept {
  if (flock_error == 0) return reinterpret_cast<int (*)(int, int)>(dlsym(RTLD_NEXT, "flock"))(descriptor, operation);
  errno = flock_error;
  return -1;
}

namespace {

std::string in_format_v1(Record record) {
  record.provenance.clear();
  return to_string(record);
}

std::string read_file(const std::string& path) { return read_text(Source::file(path), 1 << 20); }
void write_file(const std::string& path, const std::string& text) { std::ofstream(path, std::ios::binary) << text; }

struct Scratch {
  Scratch() { REQUIRE(mkdtemp(folder.data()) != nullptr); }
  ~Scratch() { std::filesystem::remove_all(folder); }

  [[nodiscard]] std::string save() const { return folder + "/save"; }
  [[nodiscard]] std::string total(const Job& job, const Execution& execution = {}) const {
    return to_string(solutions(run(job, execution, save())));
  }

  /// Why the job refuses a file with this text, which it must leave as it was.
  [[nodiscard]] std::string refusal(const std::string& text, const Job& job) const {
    write_file(save(), text);
    std::string message = error_of([&] { run(job, {}, save()); });
    CHECK(read_file(save()) == text);
    return message;
  }

  std::string folder = std::filesystem::temp_directory_path() / "puzzles-XXXXXX";
};

/// A checkpoint with two gaps.
std::string half_done(const Job& job) {
  const Work work(job);
  const u64 fifth = work.part.steps() / 5;
  const u128 sum = run_units(work.units, work.part, {{{0, fifth}, {2 * fifth, 4 * fifth}}}, {}).sum;
  return to_string(Checkpoint{job, work.units.size(), {{{fifth, 2 * fifth}, {4 * fifth, work.part.steps()}}, sum}}) +
         '\n';
}

std::string sample_records(const Board& board) {
  std::string text;
  for (u64 index = 0; index < 3; ++index) text += in_format_v1(run({board, {index, 3}})) + '\n';
  return text;
}

/// Every record of a few boards, which between them pin down the numbering of units and the deal.
std::string all_sample_records() {
  return sample_records({12}) + sample_records({13}) + sample_records({14}) +
         sample_records({11, {{2, 3}}, {{0, 0}, {5, 5}}});
}

}  // namespace

TEST_CASE_METHOD(Scratch, "a cancelled count resumes with other threads and kernels") {
  const std::vector<Kernel> kernels = available_kernels();
  double reached = 0;
  bool never_fell = true;
  for (unsigned round = 0; round < 6; ++round) {
    int calls = 0;
    const auto stop_soon = [&](const Progress& progress) {
      never_fell &= progress.done >= reached;
      reached = progress.done;
      // A slow first report makes the next one due, however quick the machine.
      if (calls == 0) std::this_thread::sleep_for(std::chrono::milliseconds(20));
      return ++calls < 2 || progress.done == 0;
    };
    const Execution execution{1 + round, kernels[round % kernels.size()], stop_soon};
    CHECK(error_of([&] { return total({Board{16}}, execution); }, Error::Kind::cancelled) == "cancelled");
  }
  CHECK(reached > 0);
  CHECK(never_fell);
  CHECK(total({Board{16}}) == "14772512");
}

TEST_CASE_METHOD(Scratch, "a finished checkpoint answers without counting") {
  CHECK(total({Board{8}}) == "92");
  CHECK_THAT(read_file(save()), mentions(" left=none "));

  const Job years{Board{26}, {0, 2}};
  write_file(save(), to_string(Checkpoint{years, Work(years).units.size(), {{}, 5 * Units::scale}}));
  CHECK(to_string(run(years, {}, save()).sum) == "60");
}

TEST_CASE_METHOD(Scratch, "a shard resumes to the same record") {
  const Job job{{12, {{3, 4}}, {{0, 0}}}, {1, 3}, true};
  write_file(save(), half_done(job));
  CHECK(in_format_v1(run(job, {}, save())) == in_format_v1(run(job)));
}

TEST_CASE_METHOD(Scratch, "a resumed count with an impossible total is refused") {
  Checkpoint wrong = parse_checkpoint(half_done({Board{12}}), "");
  wrong.standing.sum += Units::scale;
  write_file(save(), to_string(wrong));
  for (int round = 0; round < 2; ++round) {  // Unfinished, then finished
    CHECK_THAT(error_of([&] { return total({Board{12}}); }),
               mentions("holds wrong work: the total 14201 cannot be right"));
  }
}

TEST_CASE_METHOD(Scratch, "provenance is kept across resumes") {
  const Job job{Board{14}};
  const Execution portable{.kernel = Kernel::portable};
  const Stint own = run(job, portable).provenance.at(0);
  CHECK(own.version == version());
  CHECK(own.kernel == "portable");
  CHECK(own.processor == as_word(processor_name()));
  CHECK(own.core_seconds > 0);

  Checkpoint saved = parse_checkpoint(half_done(job), "");
  saved.provenance = {{"0.9", "avx2", "Other(R)  CPU, \"fast\"", 7.25}, {own.version, own.kernel, own.processor, 100}};
  write_file(save(), to_string(saved));
  const Record record = run(job, portable, save());
  CHECK_THAT(to_string(record),
             mentions(" version=0.9 kernel=avx2 processor=Other(R)_CPU_fast_ seconds=7.250 version="));
  REQUIRE(record.provenance.size() == 2);
  CHECK(record.provenance[1].core_seconds > 100);
  CHECK(to_string(run(job, {}, save())) == to_string(record));
}

TEST_CASE_METHOD(Scratch, "a file system without locks gets advice that works") {
  for (const int error : {ENOLCK, ENOSYS, EOPNOTSUPP}) {
    flock_error = error;
    CHECK_THAT(error_of([&] { return total({Board{8}}); }, Error::Kind::system),
               mentions("gives no locks; use no_lock"));
  }
  CHECK(to_string(solutions(run({Board{8}}, {}, save(), true))) == "92");
  flock_error = 0;
}

TEST_CASE_METHOD(Scratch, "the wrong file is refused and left as it is") {
  const Job job{Board{12}};
  const std::string sound = half_done(job);
  for (const Job& other :
       {Job{Board{11}}, Job{Board{12, {{0, 0}}}}, Job{Board{12}, {0, 2}}, Job{Board{12}, {}, true}}) {
    CHECK_THAT(refusal(sound, other), mentions("is the checkpoint of n=12 units="));
  }
  CHECK_THAT(refusal("my thesis\n", job), mentions("is not a checkpoint"));
  CHECK_THAT(refusal(to_string(run(job)), job), mentions("is not a checkpoint"));
  CHECK_THAT(refusal(sound + "my notes\n", job), mentions("more than a checkpoint"));
  for (std::size_t index = 1; index + 1 < sound.size(); ++index) {
    std::string changed = sound;
    changed[index] ^= 1;
    CHECK_THAT(refusal(changed, job), mentions("name a new file"));
    CHECK_THAT(refusal(sound.substr(0, index), job), mentions("name a new file"));
  }
  for (const char* left : {"5-3", "0-4,4-6", "7,2", "0-99999999"}) {
    const std::string line =
        fmt::format("{} v1 {} left={} sum=0", checkpoint_tag, describe(job, Work(job).units.size()), left);
    CHECK_THAT(refusal(sealed(line), job), mentions("is damaged"));
  }
  CHECK_THAT(error_of([&] { run(job, {}, folder); }), mentions("not a regular file"));
}

TEST_CASE_METHOD(Scratch, "a file in use is refused, before and after it is replaced") {
  std::vector<std::string> refusals;
  const auto intrude = [&](const Progress&) {
    refusals.push_back(error_of([&] { return total({Board{8}}); }));
    return true;
  };
  CHECK(total({Board{8}}, {.threads = 1, .progress = intrude}) == "92");
  REQUIRE(refusals.size() >= 2);
  for (const std::string& message : refusals) CHECK_THAT(message, mentions("in use by another run"));
}

TEST_CASE_METHOD(Scratch, "what a crash leaves behind does no harm") {
  write_file(save(), "");
  CHECK(total({Board{8}}) == "92");

  const std::string sound = half_done({Board{12}});
  write_file(save(), sound);
  write_file(save() + ".puzzles-draft", sound.substr(0, 40));
  CHECK(total({Board{12}}) == "14200");
  CHECK(!std::filesystem::exists(save() + ".puzzles-draft"));
}

TEST_CASE_METHOD(Scratch, "saving keeps a link a link") {
  std::filesystem::create_symlink(folder + "/real", save());
  CHECK(total({Board{8}}) == "92");
  CHECK(std::filesystem::is_symlink(save()));
  CHECK_THAT(read_file(folder + "/real"), mentions("left=none"));
}

// If this fails, people's saved work has changed its meaning. Undo the change, or raise the format's version.
TEST_CASE_METHOD(Scratch, "files stored in format v1 mean what they did") {
  CHECK(read_file("samples/v1.records") == all_sample_records());
  write_file(save(), read_file("samples/v1.checkpoint"));
  CHECK(total({Board{14}}) == "365596");
  CHECK_THAT(read_file(save()), mentions(" version=unknown kernel=unknown processor=unknown seconds=0.000 version="));
  write_file(save(), read_file("samples/v1-stopped.checkpoint"));
  CHECK(total({Board{16}}) == "14772512");
}

TEST_CASE_METHOD(Scratch, "files stored in format v2 mean what they did") {
  Merger merger;
  merger.add(Source::file("samples/v2.records"));
  CHECK(to_string(solutions(merger.merge().whole)) == "365596");
  write_file(save(), read_file("samples/v2.checkpoint"));
  CHECK(total({Board{16}}) == "14772512");
}
