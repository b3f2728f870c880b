#include "support/pages.hpp"

#include <sys/mman.h>

#include <new>

#include "support/bits.hpp"
#include "support/system.hpp"

namespace puzzles {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

}  // namespace

Pages whole_pages(std::size_t bytes) {
  return Pages(bytes < huge_page / 4 ? bytes : ceil_div(bytes, huge_page) * huge_page);
}

Pages::~Pages() {
  if (data_ != nullptr) munmap(data_, size_);
}

void Pages::resize(std::size_t bytes) {
  if (bytes == 0) {
    *this = Pages();
    return;
  }
  void* block = data_ == nullptr ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                                 : resize_mapping(data_, size_, bytes);
  if (block == MAP_FAILED) throw std::bad_alloc();
  if (bytes >= huge_page) prefer_huge_pages(block, bytes);
  data_ = static_cast<char*>(block);
  size_ = bytes;
}

}  // namespace puzzles
