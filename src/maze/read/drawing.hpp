// The readers of text, and what they keep in order to draw a route back into it.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "maze/original.hpp"
#include "maze/read/frame.hpp"
#include "maze/read/legend.hpp"
#include "puzzles/maze/read.hpp"
#include "support/pages.hpp"

namespace puzzles::maze {

/// Where a reader found the tiles among the symbols.
class Geometry {
 public:
  Geometry() = default;
  Geometry(const Geometry&) = delete;
  Geometry& operator=(const Geometry&) = delete;
  virtual ~Geometry() = default;

  /// False for a blank line that is no part of the maze.
  [[nodiscard]] virtual bool is_row(std::string_view symbols) const = 0;
  /// Draws the route into the symbols of a row, which it may pad with spaces. `index` counts the rows only.
  virtual void draw(std::string& symbols, u64 index, const Route& route, const Pen& pen) const = 0;
  /// The quick way for a row whose text is its symbols: draws straight into the output, or returns false.
  virtual bool write_drawn(std::string_view /*row*/, u64 /*index*/, const Route&, const Pen&, Writer&) const {
    return false;
  }
};

class Drawing : public Original {
 public:
  bool write(const Grid& grid, const Ends& ends, const Route& route, const Style& style,
             const Sink& sink) const override;

  Findings findings;
  Pages bytes;
  Frame frame;
  Symbols symbols;
  Pen pen;
  std::unique_ptr<Geometry> geometry;
};

/// These complete the drawing, whose frame is set.
Maze read_tiles(Drawing& drawing, std::string_view wall);
Maze read_thin_walls(Drawing& drawing);

bool has_thin_walls(Drawing& drawing);

inline bool is_blank_row(std::string_view symbols) { return symbols.find_first_not_of(' ') == std::string_view::npos; }

}  // namespace puzzles::maze
