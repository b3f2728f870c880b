#include <cstddef>
#include <cstdint>

#include "puzzles/josephus.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzles::josephus;
  try {
    const auto names = read_names(puzzles::Source::text({reinterpret_cast<const char*>(data), size}));
    const Problem problem{names.size(), size, seat_of(names, names.back(), "-k")};
    for (const Format format : {Format::text, Format::json, Format::svg}) {
      write_answer(problem, format, [](std::string_view) {}, {.names = names});
    }
  } catch (const puzzles::Error&) {
    return 0;
  }
  return 0;
}
