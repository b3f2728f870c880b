#include <cstdlib>

#include "puzzles/error.hpp"
#include "puzzles/queens/check.hpp"

namespace {

std::string verdict(const puzzles::Source& source) {
  try {
    return to_json(puzzles::queens::check(source));
  } catch (const puzzles::Error&) {
    return "refused";
  }
}

}  // namespace

// The verdict must not depend on how the input is cut into pieces.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const puzzles::Source whole = puzzles::Source::text({data, size});
  const puzzles::Source bytes{"input", [&](std::span<char> buffer) { return whole.read(buffer.first(1)); }};
  if (verdict(bytes) != verdict(puzzles::Source::text({data, size}))) std::abort();
  // No opening may hide a wrong board below it.
  const std::string with_wrong_board = std::string(data, size) + "\n\n[0,1,2,3]\n";
  if (verdict(puzzles::Source::text(with_wrong_board)).contains("true")) std::abort();
  return 0;
}
