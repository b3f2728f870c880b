#include "support/machine.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/utsname.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <limits>

#include "support/system.hpp"
#include "support/text.hpp"

namespace puzzles {
namespace {

constexpr double no_limit = std::numeric_limits<double>::infinity();

std::string small_file(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> text;
  const ssize_t got = file.is_open() ? read(file.get(), text.data(), text.size()) : 0;
  return {text.data(), static_cast<std::size_t>(std::max<ssize_t>(got, 0))};
}

// Both "max" and -1 mean that there is none.
double limit_in(const std::string& text) {
  const double number = std::strtod(text.c_str(), nullptr);
  return number > 0 ? number : no_limit;
}

/// The least limit(folder, is_version_2) over this process's control group and those above it.
double least_limit(const std::string& root, const std::string& controller, double (*limit)(const std::string&, bool)) {
  double least = no_limit;
  const std::string groups = small_file(root + "/proc/self/cgroup");
  for (std::string_view rest = groups; !rest.empty();) {
    const std::string_view line = take_line(rest);  // "ID:CONTROLLERS:PATH", with no controllers in version 2
    const std::size_t first = line.find(':') + 1, second = line.find(':', first);
    const std::string controllers(line.substr(first, second - first));
    if (!controllers.empty() && !(',' + controllers + ',').contains(',' + controller + ',')) continue;
    for (std::string_view path = line.substr(second + 1);; path = path.substr(0, path.rfind('/'))) {
      if (path == "/") continue;
      least =
          std::min(least, limit(fmt::format("{}/sys/fs/cgroup/{}{}/", root, controllers, path), controllers.empty()));
      if (!path.contains('/')) break;
    }
  }
  return least;
}

double processor_quota(const std::string& folder, bool is_version_2) {
  const std::string quota = small_file(folder + (is_version_2 ? "cpu.max" : "cpu.cfs_quota_us"));
  if (limit_in(quota) == no_limit) return no_limit;
  return limit_in(quota) /
         limit_in(is_version_2 ? quota.substr(quota.find(' ') + 1) : small_file(folder + "cpu.cfs_period_us"));
}

double memory_quota(const std::string& folder, bool is_version_2) {
  return limit_in(small_file(folder + (is_version_2 ? "memory.max" : "memory.limit_in_bytes")));
}

}  // namespace

unsigned usable_processors(const std::string& root) {
  const double quota = std::ceil(least_limit(root, "cpu", processor_quota));
  return static_cast<unsigned>(std::clamp<double>(quota, 1, allowed_processors()));
}

u64 usable_memory(const std::string& root) {
  u64 bytes = static_cast<u64>(sysconf(_SC_PHYS_PAGES)) * static_cast<u64>(sysconf(_SC_PAGESIZE));
  if (rlimit space{}; getrlimit(RLIMIT_AS, &space) == 0) bytes = std::min<u64>(bytes, space.rlim_cur);
  return static_cast<u64>(std::min(static_cast<double>(bytes), least_limit(root, "memory", memory_quota)));
}

std::string processor_name(const std::string& root) {
  const std::string facts = small_file(root + "/proc/cpuinfo");
  const auto fact = [&](std::string_view key) {
    for (std::string_view rest = facts; !rest.empty();) {
      const std::string_view line = take_line(rest);  // "KEY : VALUE"
      if (line.starts_with(key)) return trim(line.substr(line.find(':') + 1));
    }
    return std::string_view();
  };
  if (!fact("model name").empty()) return std::string(fact("model name"));
  if (!fact("CPU part").empty()) return fmt::format("Arm {} {}", fact("CPU implementer"), fact("CPU part"));
  utsname system{};
  uname(&system);
  return system.machine;
}

double thread_seconds() {
  timespec spent{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
  return static_cast<double>(spent.tv_sec) + 1e-9 * static_cast<double>(spent.tv_nsec);
}

}  // namespace puzzles
