#include "queens/complete/sat_search.hpp"

#include <algorithm>
#include <cadical.hpp>
#include <initializer_list>
#include <optional>

#include "puzzles/queens/complete.hpp"

namespace puzzles::queens::completion {
namespace {

constexpr std::size_t max_sat_squares = 100'000;
constexpr std::size_t max_pairwise_squares = 24;
// Each call of the solver starts again from the top of its tree, so its slices are long.
constexpr u64 sat_slice_effort = 20 * Search::slice_effort;
constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

int variable(u32 square) { return static_cast<int>(square) + 1; }

class SatSearch final : public Search, private CaDiCaL::Terminator {
 public:
  explicit SatSearch(const Cover& cover) : cover_(cover), variables_(static_cast<int>(cover.squares.size())) {}

  Slice advance(const std::atomic<bool>& stop) override {
    if (!solver_) encode();
    stop_ = &stop;
    const u64 effort_per_conflict = std::max<u64>(200, cover_.squares.size() / 10);
    solver_->limit("conflicts", static_cast<int>(sat_slice_effort / effort_per_conflict));
    const int answer = solver_->solve();
    if (answer != satisfiable)
      return {answer == unsatisfiable ? Status::exhausted : Status::undecided, sat_slice_effort};
    for (u32 square = 0; square < cover_.squares.size(); ++square) {
      if (solver_->val(variable(square)) > 0) queens_.push_back(cover_.squares[square]);
    }
    return {Status::solved, sat_slice_effort};
  }

  [[nodiscard]] std::vector<Cell> queens() const override { return queens_; }

 private:
  bool terminate() override { return *stop_; }

  void encode() {
    solver_.emplace();
    solver_->set("quiet", 1);
    solver_->connect_terminator(this);
    for (Line line = 0; line < cover_.squares_on.size(); ++line) {
      const std::vector<u32>& squares = cover_.squares_on[line];
      if (line < cover_.required) at_least_one(squares);
      if (squares.size() <= max_pairwise_squares) {
        forbid_pairs(squares);
      } else {
        forbid_by_ladder(squares);
      }
    }
  }

  void at_least_one(std::span<const u32> squares) {
    for (const u32 square : squares) solver_->add(variable(square));
    solver_->add(0);
  }

  void forbid_pairs(std::span<const u32> squares) {
    for (std::size_t second = 1; second < squares.size(); ++second) {
      for (const u32 first : squares.first(second)) implies(variable(first), -variable(squares[second]));
    }
  }

  // Linear in size: each rung is a new variable that says "a queen stands here or earlier on the line".
  void forbid_by_ladder(std::span<const u32> squares) {
    int earlier = variable(squares.front());
    for (const u32 square : squares.subspan(1)) {
      const int rung = ++variables_;
      implies(earlier, -variable(square));
      implies(earlier, rung);
      implies(variable(square), rung);
      earlier = rung;
    }
  }

  void implies(int premise, int conclusion) {
    for (const int literal : {-premise, conclusion, 0}) solver_->add(literal);
  }

  const Cover& cover_;
  int variables_;
  std::optional<CaDiCaL::Solver> solver_;
  const std::atomic<bool>* stop_ = nullptr;
  std::vector<Cell> queens_;
};

}  // namespace

std::unique_ptr<Search> make_sat_search(const Cover& cover) {
  if (cover.squares.size() > max_sat_squares) return nullptr;
  return std::make_unique<SatSearch>(cover);
}

}  // namespace puzzles::queens::completion

bool puzzles::queens::has_sat_solver() { return true; }
