#include <csetjmp>
#include <cstdio>
#include <memory>
#include <mutex>

#include "maze/picture/codec/codec.hpp"

// Last, since it defines macros with common names.
#include <netpbm/pam.h>

namespace puzzles::maze::picture {
namespace {

// libnetpbm reports errors through global hooks, so one thread at a time may use it.
std::mutex netpbm_mutex;
std::array<char, 200> netpbm_problem;

/// A failure leaves by longjmp, so `calls` must own nothing that has a destructor.
template <class Calls>
bool attempt_netpbm(Calls calls) {
  std::jmp_buf exit;
  pm_setusererrormsgfn(
      [](const char* text) { std::snprintf(netpbm_problem.data(), netpbm_problem.size(), "%s", text); });
  pm_setjmpbuf(&exit);
  const auto finish = [](bool succeeded) {
    pm_setjmpbuf(nullptr);
    pm_setusererrormsgfn(nullptr);
    return succeeded;
  };
  if (setjmp(exit) != 0) return finish(false);
  calls();
  return finish(true);
}

struct CloseStream {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};

}  // namespace

Image decode_pnm(const PictureFile& file) {
  // The library wants white space after the last number.
  std::string bytes = std::string(file.bytes) + (file.bytes[1] <= '3' ? "\n" : "");
  const std::unique_ptr<std::FILE, CloseStream> stream(fmemopen(bytes.data(), bytes.size(), "r"));
  if (!stream) throw std::bad_alloc();
  const std::scoped_lock lock(netpbm_mutex);
  const auto call = [&](auto calls) {
    if (!attempt_netpbm(calls)) file.reject(std::feof(stream.get()) != 0 ? "it is cut off" : netpbm_problem.data());
  };
  pam header{};
  call([&] { pnm_readpaminit(stream.get(), &header, offsetof(pam, tuple_type) + sizeof header.tuple_type); });
  file.check_size(header.height, header.width);
  if (header.depth > 4) file.reject("it has more than four channels");
  const u64 samples_a_byte = header.format == RPBM_FORMAT ? 8 : 1;
  if (u64{header.depth} * header.height * header.width / samples_a_byte > bytes.size()) file.reject("it is cut off");

  std::vector<::sample> samples(std::size_t{header.depth} * header.width);
  std::vector<::tuple> tuples(header.width);
  for (int col = 0; col < header.width; ++col) tuples[col] = &samples[std::size_t{header.depth} * col];
  Image image(0, header.width);
  const unsigned colour_step = header.depth >= 3 ? 1 : 0;
  while (image.rows < header.height) {
    call([&] { pnm_readpamrow(&header, tuples.data()); });
    std::ranges::transform(tuples, image.add_row(), [&](const ::sample* pixel) {
      const auto channel = [&](unsigned index) { return static_cast<u8>(pixel[index] * 255 / header.maxval); };
      return Rgba{channel(0), channel(colour_step), channel(2 * colour_step),
                  header.depth % 2 == 0 ? channel(header.depth - 1) : u8{255}};
    });
  }
  return image;
}

}  // namespace puzzles::maze::picture
