// Stands in for the PNG reader and writer in a build without libpng.
#include "puzzles/maze/picture.hpp"
#include "support/fail.hpp"

namespace puzzles::maze {
namespace {

constexpr std::string_view advice = "this build has no PNG support; install libpng (libpng-dev) and build again";

}  // namespace

bool supports_png() { return false; }

Picture read_png(std::string_view /*bytes*/, std::string_view name, std::string_view /*wall*/) {
  refuse("{} is a PNG, but {}", name, advice);
}

void write_png(const Grid& /*grid*/, const Sink& /*sink*/) {
  refuse({Remedy("format", "svg", "for now")}, "{}", advice);
}

void write_png(const Grid& grid, const Ends& /*ends*/, const Route& /*route*/, const Sink& sink) {
  write_png(grid, sink);
}

}  // namespace puzzles::maze
