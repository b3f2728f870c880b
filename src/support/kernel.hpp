#pragma once

#include "puzzles/execution.hpp"

namespace puzzles {

/// Throws unless this processor can run the kernel.
void require_available(Kernel kernel);

/// Whether the kernel has `pdep`, and this processor runs it in a few cycles. AMD's took hundreds before Zen 3.
bool has_quick_pdep(Kernel kernel);

/// Turns the run-time choice into a template argument: `with_kernel(k, [&]<Kernel K>() { return sweep<K>(rows); })`.
template <class Call>
decltype(auto) with_kernel(Kernel kernel, Call&& call) {
  require_available(kernel);
#ifdef __x86_64__
  if (kernel == Kernel::avx512) return call.template operator()<Kernel::avx512>();
  if (kernel == Kernel::avx2) return call.template operator()<Kernel::avx2>();
#endif
  return call.template operator()<Kernel::portable>();
}

}  // namespace puzzles
