#include "maze/picture/read.hpp"

#include "maze/original.hpp"
#include "puzzles/maze/picture.hpp"
#include "support/fail.hpp"

namespace puzzles::maze {
namespace {

class OriginalPicture : public Original {
 public:
  bool write(const Grid& /*grid*/, const Ends& /*ends*/, const Route& /*route*/, const Style& /*style*/,
             const Sink& /*sink*/) const override {
    return false;
  }
};

}  // namespace

bool is_picture(std::string_view first_bytes) { return is_png(first_bytes); }

Maze read_picture(std::string_view bytes, std::string_view name, const ReadOptions& options,
                  const Execution& /*execution*/) {
  if (!options.legend.empty()) refuse("{} is a picture, and a legend is for text", name);
  if (options.start_pixel || options.goal_pixel) refuse("the ends of {} must be given as cells", name);
  Picture picture = read_png(bytes, name, options.wall);
  const auto original = std::make_shared<OriginalPicture>();
  original->format = Format::png;
  Maze maze{std::move(picture.grid), {}, original};
  if (picture.ends) maze.marks = {picture.ends->start, std::move(picture.ends->goals)};
  return maze;
}

}  // namespace puzzles::maze
