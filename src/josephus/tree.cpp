// The order from a bitmap of who is still in. While the step is small and the bitmap dense, whole laps sweep it; after
// that, a counting tree over the bitmap finds each leaver by rank. Batches of leavers pass through a pipeline:
//
//   sweep, or the upper levels  ->  the lower levels  ->  decimal text  ->  the sink
#include <array>
#include <optional>

#include "josephus/kernels.hpp"
#include "josephus/methods.hpp"
#include "support/decimal.hpp"
#include "support/kernel.hpp"
#include "support/pages.hpp"
#include "support/pipeline.hpp"

namespace puzzles::josephus {
namespace {

struct Batch {
  Descent descent;
  bool swept;
  u64 turns_before;
  const char* text;  // Runs to the end of the room
  std::array<char, (Descent::capacity + 1) * decimal_bytes> room;

  [[nodiscard]] u64 last_turn() const { return turns_before + descent.count; }

  [[nodiscard]] std::span<const u32> seats_within(Turns turns) const {
    const u64 from = std::clamp(turns.first - 1, turns_before, last_turn());
    const u64 to = std::clamp(turns.last, turns_before, last_turn());
    return {descent.nodes + (from - turns_before), to - from};
  }
};

class Circle {
 public:
  Circle(const Problem& problem, Kernel kernel)
      : problem_(problem),
        kernel_(kernel),
        size_(problem.people),
        word_count_(ceil_div(problem.people, word_bits)),
        // The nodes add a little over a quarter to the bitmap. One block for both lets them share huge pages.
        memory_(word_count_ * sizeof(u64) * 4 / 3 + 16 * sizeof(Node<u32>)),
        free_(memory_.data()),
        lap_{.step = problem.step, .to_pass = problem.step - 1, .word = word_count_, .end_word = word_count_} {
    tree_.use_pdep = lap_.use_pdep = has_quick_pdep(kernel);
    tree_.words = take<u64>(word_count_);
    std::fill_n(tree_.words, word_count_, ~u64{0});
    tree_.words[word_count_ - 1] = low_bits(problem.people - (word_count_ - 1) * word_bits);
  }

  /// Starts on the next leavers, and may go a little past `last_turn`.
  void begin(Batch& batch, u64 last_turn) {
    if (!ranks_ && lap_.word == lap_.end_word) begin_lap_or_tree();
    batch.swept = !ranks_;
    batch.turns_before = problem_.people - size_;
    batch.descent.count = std::min<u64>(Descent::capacity, last_turn - batch.turns_before);
    with_kernel(kernel_, [&]<Kernel K>() {
      batch.swept ? sweep<K>(tree_.words, lap_, batch.descent) : descend_upper<K>(tree_, *ranks_, batch.descent);
    });
    size_ -= batch.descent.count;
  }

  /// Finds their seats. It can run while a later batch begins.
  void finish(Batch& batch) const {
    with_kernel(kernel_, [&]<Kernel K>() {
      if (!batch.swept) descend_lower<K>(tree_, batch.descent);
      number_seats<K>(problem_, batch.descent);
    });
  }

 private:
  void begin_lap_or_tree() {
    // Without a quick instruction that picks bits by rank, a sweep visits everyone.
    const u64 largest_swept_step = lap_.use_pdep ? word_bits : 12;
    constexpr u64 words_worth_a_descent = 2;
    if (problem_.step <= largest_swept_step && size_ * words_worth_a_descent >= problem_.step * word_count_) {
      lap_.word = 0;
      lap_.usual_leavers = static_cast<unsigned>(std::min<u64>(size_ / word_count_ / problem_.step + 1, word_bits));
    } else {
      build_tree();
      ranks_.emplace(problem_.step, size_, lap_.to_pass % size_);
    }
  }

  void build_tree() {
    std::vector<u32> totals;  // The people under each node of the level last built
    const auto total_of = [&](std::size_t node) { return totals[node]; };
    totals = build_level(tree_.low, word_count_, [&](std::size_t word) { return bit_count(tree_.words[word]); });
    totals = build_level(tree_.middle, totals.size(), total_of);
    for (Node<u32>*& level : tree_.high) {
      totals = build_level(level, totals.size(), total_of);
      if (totals.size() == 1) break;
    }
  }

  template <class Count, class PeopleIn>
  std::vector<u32> build_level(Node<Count>*& level, std::size_t children, PeopleIn people_in) {
    std::vector<u32> totals(ceil_div(children, Node<Count>::children));
    level = take<Node<Count>>(totals.size());
    for (std::size_t node = 0, child = 0; node < totals.size(); ++node) {
      for (Count& before : level[node].before) {
        before = static_cast<Count>(totals[node] + Node<Count>::bias);
        if (child < children) totals[node] += people_in(child++);
      }
    }
    return totals;
  }

  template <class T>
  T* take(std::size_t count) {
    constexpr std::size_t line = sizeof(Node<u32>);
    return reinterpret_cast<T*>(std::exchange(free_, free_ + ceil_div(count * sizeof(T), line) * line));
  }

  Problem problem_;
  Kernel kernel_;
  u64 size_;
  std::size_t word_count_;
  Pages memory_;
  char* free_;
  Tree tree_;
  Lap lap_;
  std::optional<Ranks> ranks_;  // Once the tree has taken over
};

// Any thread may `prepare` any batch; `deliver` gets them in order.
void run(const Job& job, const std::function<void(Batch&)>& prepare, const std::function<void(const Batch&)>& deliver) {
  constexpr u64 turns_worth_a_thread = 4 * Descent::capacity;
  constexpr u64 most_threads = 5;  // Three stages take one each, and two keep up with the text.
  const auto threads = static_cast<unsigned>(
      std::min<u64>({thread_count(job.execution), most_threads, ceil_div(job.turns.last, turns_worth_a_thread)}));
  const Pages memory((threads == 1 ? 1 : 4 * threads) * sizeof(Batch));
  const std::span batches = memory.as<Batch>();
  Circle circle(job.problem, job.execution.kernel);

  const auto begin = [&](std::size_t slot, unsigned) {
    circle.begin(batches[slot], job.turns.last);
    return batches[slot].last_turn() < job.turns.last;
  };
  const auto deliver_and_report = [&](const Batch& batch) {
    if (!batch.seats_within(job.turns).empty()) deliver(batch);
    const auto done = static_cast<double>(std::min(batch.last_turn(), job.turns.last));
    report(job.execution, {done / static_cast<double>(job.turns.last), done, "people"});
  };
  const auto on_batch = [&](const auto& work) {
    return [&batches, work](std::size_t slot, unsigned) {
      work(batches[slot]);
      return true;
    };
  };
  using enum Stage::Takes;
  const std::array stages{Stage{batches_in_order, begin},
                          Stage{batches_in_order, on_batch([&](Batch& batch) { circle.finish(batch); })},
                          Stage{any_batch, on_batch(prepare)}, Stage{batches_in_order, on_batch(deliver_and_report)}};
  run_pipeline(stages, batches.size(), threads, Prefer::own_stage);
}

}  // namespace

void order_by_tree(const Job& job, const SeatSink& sink) {
  std::vector<u64> widened;
  const auto deliver = [&](const Batch& batch) {
    const std::span seats = batch.seats_within(job.turns);
    widened.assign(seats.begin(), seats.end());
    sink(widened);
  };
  run(job, [](Batch&) {}, deliver);
}

void write_by_tree(const Job& job, char separator, unsigned base, const Sink& sink) {
  const auto prepare = [&](Batch& batch) {
    if (base == 0) {
      for (u32& seat : std::span(batch.descent.nodes, batch.descent.count)) --seat;
    }
    const std::span seats = batch.seats_within(job.turns);
    batch.text = with_kernel(job.execution.kernel, [&]<Kernel K>() {
      return write_decimal<K>(seats.data(), seats.size(), separator, batch.room.data() + batch.room.size());
    });
  };
  run(job, prepare, [&](const Batch& batch) {
    const bool is_first = batch.turns_before < job.turns.first;
    sink({batch.text + (is_first ? 1 : 0), batch.room.data() + batch.room.size()});
  });
}

}  // namespace puzzles::josephus
