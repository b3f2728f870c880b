// What a key is worth, from the definitions alone. The audit and the tests hold the kernels to it.
#pragma once

#include <span>

#include "queens/split/keys.hpp"

namespace puzzles::queens::split {

/// The rows and columns of the black queens.
struct Key {
  u64 rows = 0;
  u64 columns = 0;

  friend auto operator<=>(const Key&, const Key&) = default;
};

/// Black times white, each by backtracking over the open squares.
u128 solutions_of(Key key, std::span<const u64> open);

/// In twelfths: how many keys the symmetries make of this one, shared among those of them that the classes count.
u32 weight_of(Key key, std::span<const KeyClass> classes);

}  // namespace puzzles::queens::split
