#pragma once

#include <png.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <new>

namespace puzzles::maze {

/// Owns libpng's state for one file, and tames its way of reporting errors.
class PngSession {
 public:
  enum class Mode { read, write };

  explicit PngSession(Mode mode)
      : png((mode == Mode::read ? png_create_read_struct : png_create_write_struct)(PNG_LIBPNG_VER_STRING, this,
                                                                                    on_error, on_warning)),
        info(png_create_info_struct(png)),
        mode_(mode) {
    if (info == nullptr) {
      release();
      throw std::bad_alloc();
    }
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  PngSession(const PngSession&) = delete;
  PngSession& operator=(const PngSession&) = delete;
  ~PngSession() { release(); }

  /// Runs calls into libpng, and returns false if one fails. A failure leaves by longjmp, so `calls` must own nothing
  /// that has a destructor.
  template <class Calls>
  [[nodiscard]] bool attempt(Calls calls) {
    if (setjmp(png_jmpbuf(png)) != 0) return false;
    calls();
    return true;
  }

  /// Why the last attempt failed.
  [[nodiscard]] const char* problem() const { return problem_.data(); }

  png_structp png;
  png_infop info;

 private:
  static void on_error(png_structp png, png_const_charp message) {
    auto& problem = static_cast<PngSession*>(png_get_error_ptr(png))->problem_;
    std::snprintf(problem.data(), problem.size(), "%s", message);
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  void release() {
    if (mode_ == Mode::read) {
      png_destroy_read_struct(&png, &info, nullptr);
    } else {
      png_destroy_write_struct(&png, &info);
    }
  }

  Mode mode_;
  std::array<char, 200> problem_{};
};

}  // namespace puzzles::maze
