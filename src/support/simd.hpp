// For kernel sources only: the files that puzzles_add_kernels compiles once for each instruction set.
//
// Such a file defines `template <Kernel> void job(...)` and ends with `template void job<this_kernel>(...)`; callers
// reach it through with_kernel. Everything else in it lives in an unnamed namespace, and it works on memory that the
// caller owns. Otherwise the linker could hand its AVX copy of, say, a std::vector member to code that runs on any
// processor. The `kernel_symbols` test checks that no such copy exists.
#pragma once

#include <cstddef>

#include "puzzles/execution.hpp"
#include "support/bits.hpp"

namespace puzzles {

constexpr Kernel this_kernel = Kernel::PUZZLES_KERNEL;
constexpr std::size_t vector_bytes = this_kernel == Kernel::avx512 ? 64 : this_kernel == Kernel::avx2 ? 32 : 16;

/// A register's worth of T, with the usual operators applied lane by lane.
template <class T, std::size_t Bytes = vector_bytes>
using Vector [[gnu::vector_size(Bytes)]] = T;

template <class V>
[[gnu::always_inline]] static inline V load(const void* from) {
  V value;
  __builtin_memcpy(&value, from, sizeof value);
  return value;
}

template <class V>
[[gnu::always_inline]] static inline void store(void* to, V value) {
  __builtin_memcpy(to, &value, sizeof value);
}

}  // namespace puzzles
