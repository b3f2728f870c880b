#include "maze/routes/natural.hpp"

#include <algorithm>

#include "support/format.hpp"

namespace puzzles::maze {

void Natural::drop_leading_zeros() {
  while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
}

Natural& Natural::operator+=(Limbs term) {
  limbs_.resize(std::max(limbs_.size(), term.size()) + 1);
  u64 carry = add_limbs(limbs_.data(), term);
  for (std::size_t at = term.size(); carry != 0; ++at) carry = add_limbs(&limbs_[at], {&carry, 1});
  drop_leading_zeros();
  return *this;
}

Natural operator*(const Natural& left, const Natural& right) {
  Natural result;
  result.limbs_.resize(left.limbs_.size() + right.limbs_.size());
  for (u64* row = result.limbs_.data(); const u64 factor : left.limbs_) {
    u64* at = row++;
    u64 carry = 0;
    for (const u64 limb : right.limbs_) {
      const u128 whole = u128{factor} * limb + *at + carry;
      carry = static_cast<u64>(whole / limb_base);
      *at++ = static_cast<u64>(whole) - carry * limb_base;
    }
    if (carry != 0) *at = carry;
  }
  result.drop_leading_zeros();
  return result;
}

std::string Natural::decimal() const {
  if (limbs_.empty()) return "0";
  std::string digits = std::to_string(limbs_.back());
  for (std::size_t at = limbs_.size() - 1; at-- > 0;) digits += fmt::format("{:018}", limbs_[at]);
  return digits;
}

// In pairs, so that a long number is not passed over once for each small factor.
Natural product(std::vector<Natural> factors) {
  factors.emplace_back(1);
  for (std::size_t at = 0; at + 1 < factors.size(); at += 2) {
    factors.push_back(std::exchange(factors[at], {}) * std::exchange(factors[at + 1], {}));
  }
  return factors.back();
}

}  // namespace puzzles::maze
