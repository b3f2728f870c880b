#pragma once

#include <memory>

#include "queens/complete/cover.hpp"
#include "queens/complete/search.hpp"

namespace puzzles::queens::completion {

/// A search by CaDiCaL, which does no work before its first slice. Null if the build has no CaDiCaL, or if the
/// problem is too large for it to help.
std::unique_ptr<Search> make_sat_search(const Cover& cover);

}  // namespace puzzles::queens::completion
