#pragma once

#include "support/bits.hpp"

namespace puzzles {

/// SplitMix64. The standard distributions differ between platforms; a seed here means the same everywhere.
class Random {
 public:
  constexpr explicit Random(u64 seed) : state_(seed) {}

  constexpr u64 next() {
    u64 mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
  }

  /// A number from 0 to bound - 1.
  constexpr u64 below(u64 bound) { return static_cast<u64>(u128{next()} * bound >> 64); }

 private:
  u64 state_;
};

}  // namespace puzzles
