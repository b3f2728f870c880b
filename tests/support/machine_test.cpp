#include "support/machine.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "support/system.hpp"
#include "testing.hpp"

namespace puzzles {
namespace {

/// Stands in for /proc and /sys.
struct FakeRoot {
  FakeRoot() = default;
  FakeRoot(const FakeRoot&) = delete;
  ~FakeRoot() { std::filesystem::remove_all(path); }

  void put(const std::string& file, std::string_view text) const {
    std::filesystem::create_directories(std::filesystem::path(path + file).parent_path());
    std::ofstream(path + file) << text;
  }

  std::string path = std::filesystem::temp_directory_path() / fmt::format("puzzles-root-{}", getpid());
};

TEST_CASE("the tightest control group on the way to the root sets the limit") {
  const FakeRoot root;
  root.put("/proc/self/cgroup", "0::/job/step\n");
  root.put("/sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
  root.put("/sys/fs/cgroup/job/step/memory.max", "max\n");
  CHECK(usable_processors(root.path) == allowed_processors());
  CHECK(usable_memory(root.path) > 1 << 27);

  root.put("/sys/fs/cgroup/job/cpu.max", "50000 100000\n");
  root.put("/sys/fs/cgroup/job/memory.max", "3000000\n");
  CHECK(usable_processors(root.path) == 1);
  CHECK(usable_memory(root.path) == 3'000'000);

  root.put("/sys/fs/cgroup/job/cpu.max", "150000 100000\n");
  root.put("/sys/fs/cgroup/memory.max", "2000000\n");
  CHECK(usable_processors(root.path) == std::min(2U, allowed_processors()));
  CHECK(usable_memory(root.path) == 2'000'000);
}

TEST_CASE("a container on version 1 sees its own group at the root") {
  const FakeRoot root;
  root.put("/proc/self/cgroup", "5:cpuset:/docker/a\n4:cpu,cpuacct:/docker/a\n3:memory:/docker/a\n");
  root.put("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  root.put("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  root.put("/sys/fs/cgroup/memory/memory.limit_in_bytes", "5000000\n");
  CHECK(usable_processors(root.path) == allowed_processors());
  CHECK(usable_memory(root.path) == 5'000'000);
  root.put("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "100000\n");
  CHECK(usable_processors(root.path) == 1);
}

TEST_CASE("the processor is named by its model, its part number or its architecture") {
  const FakeRoot root;
  CHECK(!processor_name(root.path).empty());
  root.put("/proc/cpuinfo", "processor\t: 0\nCPU implementer\t: 0x41\nCPU variant\t: 0x1\nCPU part\t: 0xd40\n");
  CHECK(processor_name(root.path) == "Arm 0x41 0xd40");
  root.put("/proc/cpuinfo", "model\t\t: 1\nmodel name\t: AMD EPYC 7763 64-Core Processor  \n");
  CHECK(processor_name(root.path) == "AMD EPYC 7763 64-Core Processor");
}

}  // namespace
}  // namespace puzzles
