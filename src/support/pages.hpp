#pragma once

#include <cstddef>
#include <span>
#include <utility>

namespace puzzles {

/// Zeroed, page-aligned memory that costs nothing until touched. Large blocks ask for huge pages, which makes the first
/// touch and random access much cheaper. Throws std::bad_alloc.
class Pages {
 public:
  Pages() = default;
  explicit Pages(std::size_t bytes) { resize(bytes); }
  Pages(Pages&& other) noexcept { *this = std::move(other); }
  Pages& operator=(Pages&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~Pages();

  /// Keeps the contents, which may move.
  void resize(std::size_t bytes);

  [[nodiscard]] char* data() const { return data_; }
  [[nodiscard]] std::size_t size() const { return size_; }

  template <class T>
  [[nodiscard]] std::span<T> as() const {
    return {reinterpret_cast<T*>(data_), size_ / sizeof(T)};
  }

 private:
  char* data_ = nullptr;
  std::size_t size_ = 0;
};

/// At least `bytes`, for a block that will be touched all over. Linux aligns a block to huge pages only if it is a
/// whole number of them, and one huge page is cheaper to fault in than a quarter of that in small ones.
Pages whole_pages(std::size_t bytes);

}  // namespace puzzles
