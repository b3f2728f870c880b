#include "bench.hpp"
#include "puzzles/execution.hpp"

namespace puzzles::bench {
namespace {

const Suite suite([] {
  add("startup/version", [](const Setup&) {
    return Trial{.arguments = {"--version"},
                 .check = equals(fmt::format("puzzles {} ({} kernel)\n", version(), name(best_kernel())))};
  });
});

}  // namespace
}  // namespace puzzles::bench
