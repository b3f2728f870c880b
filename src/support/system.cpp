#include "support/system.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstring>

namespace puzzles {
namespace {

unsigned online_processors() { return static_cast<unsigned>(std::max(1L, sysconf(_SC_NPROCESSORS_ONLN))); }

}  // namespace

// The thread sanitizer does not follow mremap, and takes the reuse of an old address for a race.
#if defined(__linux__) && !defined(PUZZLES_PLAIN_POSIX) && !__has_feature(thread_sanitizer)

unsigned allowed_processors() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : online_processors();
}

double thread_system_seconds() {
  rusage usage{};
  getrusage(RUSAGE_THREAD, &usage);
  return static_cast<double>(usage.ru_stime.tv_sec) + 1e-6 * static_cast<double>(usage.ru_stime.tv_usec);
}

void* resize_mapping(void* block, std::size_t old_bytes, std::size_t new_bytes) {
  return mremap(block, old_bytes, new_bytes, MREMAP_MAYMOVE);
}

void prefer_huge_pages(void* block, std::size_t bytes) { madvise(block, bytes, MADV_HUGEPAGE); }

Descriptor open_unnamed(const std::string& folder) {
  const bool can_be_named = access("/proc/self/fd", X_OK) == 0;
  return Descriptor(can_be_named ? open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666) : -1);
}

bool give_name(const Descriptor& unnamed, const std::string& path) {
  const std::string link = fmt::format("/proc/self/fd/{}", unnamed.get());
  return linkat(AT_FDCWD, link.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

#else

unsigned allowed_processors() { return online_processors(); }
double thread_system_seconds() { return 0; }

void* resize_mapping(void* block, std::size_t old_bytes, std::size_t new_bytes) {
  void* moved = mmap(nullptr, new_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (moved == MAP_FAILED) return moved;
  std::memcpy(moved, block, std::min(old_bytes, new_bytes));
  munmap(block, old_bytes);
  return moved;
}

void prefer_huge_pages(void* /*block*/, std::size_t /*bytes*/) {}
Descriptor open_unnamed(const std::string& /*folder*/) { return Descriptor(); }
bool give_name(const Descriptor& /*unnamed*/, const std::string& /*path*/) { return false; }

#endif

}  // namespace puzzles
