// Whole numbers of any size. A limb holds 18 decimal digits, so that printing needs no division.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "support/bits.hpp"

namespace puzzles::maze {

inline constexpr u64 limb_base = 1'000'000'000'000'000'000;

/// Lowest first.
using Limbs = std::span<const u64>;

/// Adds `term` to as many limbs of `sum`, and returns the carry.
inline u64 add_limbs(u64* sum, Limbs term) {
  u64 carry = 0;
  for (const u64 limb : term) {
    const u64 whole = *sum + limb + carry;
    carry = whole >= limb_base ? 1 : 0;
    *sum++ = whole - (limb_base & -carry);
  }
  return carry;
}

class Natural {
 public:
  Natural() = default;
  /// Below limb_base.
  explicit Natural(u64 small) : limbs_(small != 0 ? 1 : 0, small) {}

  Natural& operator+=(Limbs term);
  friend Natural operator*(const Natural& left, const Natural& right);

  [[nodiscard]] std::string decimal() const;

 private:
  void drop_leading_zeros();

  std::vector<u64> limbs_;
};

Natural product(std::vector<Natural> factors);

}  // namespace puzzles::maze
