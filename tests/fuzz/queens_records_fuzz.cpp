#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "puzzles/error.hpp"
#include "puzzles/queens/long_count.hpp"
#include "queens/long/stored.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzles;
  constexpr std::uint32_t largest_quick_board = 10;
  const std::string input(reinterpret_cast<const char*>(data), size);
  // Sealed as well as bare, since a fuzzer would seldom get past the checksum.
  for (const std::string& text : {input, queens::sealed(input)}) {
    try {
      queens::Merger merger;
      merger.add(Source::text(text));
      const queens::Status status = merger.status();
      const bool finished = status.finished == status.parts;
      const bool is_share = status.share_done >= 0 && status.share_done <= 1;
      if (!is_share || status.missing.empty() != finished) std::abort();
      if (status.board.size > largest_quick_board) continue;
      queens::solutions(merger.merge().whole);
      if (!finished) std::abort();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
  }
  return 0;
}
