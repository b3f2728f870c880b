// The one copy of fmt's implementation. Debian ships it only as a shared library, which would slow every start.
#include <fmt/format-inl.h>

#include "support/writer.hpp"

// fmt declares these to be instantiated elsewhere.
template fmt::detail::thousands_sep_result<char> fmt::detail::thousands_sep_impl<char>(locale_ref);
template char fmt::detail::decimal_point_impl<char>(locale_ref);

void puzzles::Writer::put_formatted(fmt::string_view pattern, fmt::format_args arguments) {
  fmt::memory_buffer text;
  fmt::vformat_to(fmt::appender(text), pattern, arguments);
  put({text.data(), text.size()});
}
