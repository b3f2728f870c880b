#include <cstddef>
#include <cstdint>
#include <string>

#include "puzzles/error.hpp"
#include "puzzles/queens/long_count.hpp"
#include "queens/long/stored.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzles;
  const std::string input(reinterpret_cast<const char*>(data), size);
  // Sealed as well as bare, since a fuzzer would seldom get past the checksum.
  for (const std::string& text : {input, queens::sealed(input)}) {
    try {
      queens::parse_checkpoint(text, "input");
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
    try {
      queens::Merger merger;
      merger.add(Source::text(text));
      queens::solutions(merger.merge().whole);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    }
  }
  return 0;
}
