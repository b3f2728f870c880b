// The recurrence for many consecutive steps, one to a lane. They share one division for each size of circle.
#include "josephus/kernels.hpp"
#include "support/simd.hpp"

namespace puzzles::josephus {
namespace {

/// The value modulo `size`, given that it is less than twice that.
u32 wrapped(u32 value, u32 size) { return std::min(value, value - size); }

}  // namespace

template <Kernel>
void grow_survivors(u32* ranks, u64 first_step, u32 size, u32 new_size) {
  while (size < new_size) {
    ++size;
    const auto first = static_cast<u32>(first_step % size);
    if (size < steps_at_once) {  // The lanes' steps wrap round more than once.
      for (u32 lane = 0, step = first; lane < steps_at_once; ++lane, step = wrapped(step + 1, size)) {
        ranks[lane] = wrapped(ranks[lane] + step, size);
      }
    } else {
      for (u32 lane = 0; lane < steps_at_once; ++lane) {
        ranks[lane] = wrapped(ranks[lane] + wrapped(first + lane, size), size);
      }
    }
  }
}

template void grow_survivors<this_kernel>(u32*, u64, u32, u32);

}  // namespace puzzles::josephus
