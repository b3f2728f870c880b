#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "puzzles/execution.hpp"
#include "queens/list/encoder.hpp"

namespace puzzles::queens {

/// Takes the next records, possibly none, and roughly the fraction of the search that ends with them. Returns whether
/// to go on.
using RecordConsumer = std::function<bool(std::string_view records, double fraction)>;

/// Searches row by row on every thread, and hands over the solutions' records in increasing order. `open` has the
/// usable columns of each row. Returns false if the consumer has.
bool search_in_order(std::span<const u64> open, bool unique, const Encoder& encoder, const Execution& execution,
                     const RecordConsumer& consume);

}  // namespace puzzles::queens
