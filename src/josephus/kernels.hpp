// The loops that are built for each instruction set, and the memory they work on.
#pragma once

#include <cstddef>

#include "josephus/circle.hpp"

namespace puzzles::josephus {

inline constexpr unsigned word_bits = 64;

/// A cache line of the counting tree: for each child, how many people are still in the children before it.
template <class Count>
struct alignas(64) Node {
  static constexpr unsigned children = 64 / sizeof(Count);
  /// Added to every count, since most processors compare only signed vectors in one instruction.
  static constexpr Count bias = Count{1} << (8 * sizeof(Count) - 1);

  Count before[children];
};

/// The people still in. The seats under one node of each level:
///
///   high[3]  high[2]  high[1]  high[0]  middle  low    a word
///   2^32     2^28     2^24     2^20     2^16    2^11   2^6
struct Tree {
  static constexpr unsigned max_high_levels = 4;

  u64* words = nullptr;
  Node<u16>* low = nullptr;
  Node<u16>* middle = nullptr;
  Node<u32>* high[max_high_levels] = {};  // Null above the root
  bool use_pdep = false;
};

/// Consecutive leavers on their way down the tree, each as a node and a rank among the people under that node.
/// Below the last level, the node is the person's rank in the full circle.
struct Descent {
  static constexpr std::size_t capacity = 1 << 14;

  std::size_t count;
  alignas(64) u32 nodes[capacity];
  u32 spacer[256];  // Keeps the two arrays from sharing cache sets and store-buffer tags
  u32 ranks[capacity];
};

/// A count that goes round the bitmap a word at a time, for steps of up to a word.
struct Lap {
  u64 step = 0;
  u64 to_pass = 0;  // The people before the next to leave; less than the step
  std::size_t word = 0;
  std::size_t end_word = 0;
  unsigned usual_leavers = 0;  // Few words lose more than this many
  bool use_pdep = false;
};

/// Removes leavers until the lap ends or `out` is full, and gives their ranks in the full circle.
template <Kernel>
void sweep(u64* words, Lap& lap, Descent& out);

/// Takes the next `descent.count` leavers through the high levels.
template <Kernel>
void descend_upper(const Tree& tree, Ranks& ranks, Descent& descent);

/// Takes them the rest of the way. It shares no memory with descend_upper, so the two can run at once.
template <Kernel>
void descend_lower(const Tree& tree, Descent& descent);

/// Turns ranks in the full circle into seats.
template <Kernel>
void number_seats(const Problem& problem, Descent& descent);

inline constexpr u32 steps_at_once = 256;
inline constexpr u64 max_people_at_once = low_bits(31);

/// Takes the survivors' ranks for `steps_at_once` consecutive steps from a circle of `size` to one of `new_size`.
template <Kernel>
void grow_survivors(u32* ranks, u64 first_step, u32 size, u32 new_size);

}  // namespace puzzles::josephus
