#include <algorithm>
#include <cstdlib>

#include "puzzles/josephus.hpp"
#include "support/text.hpp"

namespace {

using namespace puzzles;
using namespace puzzles::josephus;

// None if the text is refused.
std::vector<std::string> names_in(std::string_view text, Header header = Header::automatic) {
  try {
    return read_names(Source::text(text), header);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) std::abort();
    return {};
  }
}

}  // namespace

// Names are whole text, the line ends do not matter, and saying that there is no heading loses nobody.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view text(data, size);
  const std::vector<std::string> names = names_in(text);
  if (std::ranges::any_of(names, [](std::string_view name) { return name.empty() || !is_utf8(name); })) std::abort();
  if (!text.contains('\r')) {
    std::string with_returns(text);
    std::ranges::replace(with_returns, '\n', '\r');
    if (names_in(with_returns) != names) std::abort();
  }
  const std::vector<std::string> all = names_in(text, Header::no);
  if (!all.empty() && !std::ranges::ends_with(all, names)) std::abort();
  if (names.empty() || names.size() > max_drawn) return 0;
  for (const Format format : {Format::text, Format::json, Format::svg}) {
    write_answer({names.size(), size}, format, [](std::string_view) {}, {.names = names});
  }
  return 0;
}
