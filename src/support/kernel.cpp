#include "support/kernel.hpp"

#include "support/fail.hpp"

namespace puzzles {

Kernel best_kernel() {
#ifdef __x86_64__
  __builtin_cpu_init();
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("popcnt");
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
  if (avx2) return avx512 ? Kernel::avx512 : Kernel::avx2;
#endif
  return Kernel::portable;
}

std::vector<Kernel> available_kernels() {
  std::vector<Kernel> kernels{Kernel::portable, Kernel::avx2, Kernel::avx512};
  std::erase_if(kernels, [](Kernel kernel) { return kernel > best_kernel(); });
  return kernels;
}

void require_available(Kernel kernel) {
  if (kernel > best_kernel())
    refuse("this processor cannot run the {} kernel; use {}", name(kernel), name(best_kernel()));
}

bool has_quick_pdep(Kernel kernel) {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h")) return false;
#endif
  return kernel != Kernel::portable;
}

std::string_view name(Kernel kernel) {
  switch (kernel) {
    case Kernel::avx512: return "avx512";
    case Kernel::avx2: return "avx2";
    case Kernel::portable: break;
  }
  return "portable";
}

std::string_view version() { return PUZZLES_VERSION; }

}  // namespace puzzles
