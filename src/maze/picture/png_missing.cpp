// Stands in for the PNG reader and writer in a build without libpng.
#include "maze/picture/codec/two_tone.hpp"
#include "maze/picture/palette_png.hpp"
#include "puzzles/maze/picture.hpp"
#include "support/fail.hpp"

namespace puzzles::maze {
namespace {

[[noreturn]] void refuse_png() {
  refuse({Remedy("format", "svg", "for now")},
         "this build has no PNG support; install libpng (libpng-dev) and build again");
}

}  // namespace

picture::TwoTone picture::scan_png(const PictureFile& /*file*/) { refuse_png(); }

void write_png(const Grid& /*grid*/, const Sink& /*sink*/) { refuse_png(); }

void write_png(const Grid& /*grid*/, const Ends& /*ends*/, const Route& /*route*/, const Sink& /*sink*/) {
  refuse_png();
}

void write_png(const picture::Image& /*image*/, const Sink& /*sink*/) { refuse_png(); }

void write_palette_png(u64 /*width*/, u64 /*height*/, std::span<const u32> /*palette*/,
                       const std::function<const u8*(u64 row)>& /*row*/, const Sink& /*sink*/) {
  refuse_png();
}

}  // namespace puzzles::maze
