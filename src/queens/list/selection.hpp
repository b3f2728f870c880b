// For kernel sources only. The compilers' vector types have no way to pack chosen lanes, so this is written per kernel.
#pragma once

#include <array>

#include "support/simd.hpp"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace puzzles::queens {
namespace {

using Lanes = Vector<u32>;
using LaneTruths = Vector<int>;  // What a comparison of Lanes gives
constexpr u32 lane_count = vector_bytes / sizeof(u32);

/// A choice of lanes. pack() stores the chosen ones side by side, and may overwrite a whole vector's length.
class Selection {
 public:
#if defined(__AVX512F__)
  explicit Selection(LaneTruths chosen) : mask_(_mm512_movepi32_mask(__m512i(chosen))) {}
  [[nodiscard]] u32 size() const { return __builtin_popcount(mask_); }
  void pack(u32* to, Lanes values) const { store(to, _mm512_maskz_compress_epi32(mask_, __m512i(values))); }

 private:
  __mmask16 mask_;
#elif defined(__AVX2__)
  explicit Selection(LaneTruths chosen)
      : mask_(_mm256_movemask_ps(__m256(chosen))), order_(load<__m256i>(&orders[mask_])) {}
  [[nodiscard]] u32 size() const { return __builtin_popcount(mask_); }
  void pack(u32* to, Lanes values) const { store(to, _mm256_permutevar8x32_epi32(__m256i(values), order_)); }

 private:
  alignas(vector_bytes) static constexpr auto orders = [] {
    std::array<std::array<u32, lane_count>, 1 << lane_count> table{};
    for (u32 mask = 0; mask < table.size(); ++mask) {
      for (u32 place = 0; const u32 lane : Bits(mask)) table[mask][place++] = lane;
    }
    return table;
  }();

  u32 mask_;
  __m256i order_;
#else
  explicit Selection(LaneTruths chosen) {
    for (u32 lane = 0; lane < lane_count; ++lane) places_[lane + 1] = places_[lane] - chosen[lane];
  }
  [[nodiscard]] u32 size() const { return places_[lane_count]; }
  void pack(u32* to, Lanes values) const {
    for (u32 lane = 0; lane < lane_count; ++lane) to[places_[lane]] = values[lane];
  }

 private:
  std::array<u32, lane_count + 1> places_{};
#endif
};

}  // namespace
}  // namespace puzzles::queens
