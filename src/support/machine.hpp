// This process's share of the machine, which a container or a batch scheduler may have cut down.
#pragma once

#include <string>

#include "support/bits.hpp"

namespace puzzles {

/// `root` is put before /proc and /sys, so that a test can stand in for them.
unsigned usable_processors(const std::string& root = {});
/// In bytes.
u64 usable_memory(const std::string& root = {});
/// The processor's model where the system names it, and otherwise its architecture.
std::string processor_name(const std::string& root = {});

/// The processor time that the calling thread has had.
double thread_seconds();

}  // namespace puzzles
