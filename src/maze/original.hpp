#pragma once

#include <string>
#include <vector>

#include "puzzles/error.hpp"
#include "puzzles/format.hpp"
#include "puzzles/io.hpp"
#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

/// What a maze was read from: a text or a picture.
class Original {
 public:
  Original() = default;
  Original(const Original&) = delete;
  Original& operator=(const Original&) = delete;
  virtual ~Original() = default;

  /// Writes the route onto the original. Returns false, having written nothing, if it cannot do so in that format.
  virtual bool write(const Grid& grid, const Ends& ends, const Route& route, const Style& style,
                     const Sink& sink) const = 0;

  /// Refuses ends that show the file to have been misread.
  virtual void check(const Ends& /*ends*/) const {}

  Format format = Format::text;  ///< The format that answers in kind.
  std::string description;       ///< For the summary, as in "8 x 7 tiles, wall '1', floor '0'".
  std::string doubt;             ///< If not empty, why an end that is not marked must not be inferred.
  bool wide_gaps = true;         ///< Whether open tiles side by side in the outer wall are one gap.
  /// The ways out when the ends are in doubt or cannot be inferred. If there are none, the caller is asked for cells.
  std::vector<Remedy> if_no_ends;
  /// Other ways to read the file, which are worth a try if there is no path.
  std::vector<Remedy> if_no_path;
};

}  // namespace puzzles::maze
