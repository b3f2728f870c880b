#include "maze/picture/trace/walls.hpp"

namespace puzzles::maze::picture {
namespace {

/// A stretch of paper along a row or column, between two pieces or two parts of one.
struct Span {
  int from;
  int to;
  int length;
};

std::vector<Span> spans_between(const Pieces& pieces, Spot size) {
  struct Above {
    int row = 0;
    int piece = -1;
  };
  std::vector<Span> spans;
  std::vector<Above> above(size.col);
  const Run* left = nullptr;
  for (const Run& run : pieces.runs) {
    constexpr int speck = 4;
    if (pieces.list[run.piece].bounds.length() < speck) continue;
    if (left != nullptr && left->row == run.row) spans.push_back({left->piece, run.piece, run.first - left->end});
    left = &run;
    for (int col = run.first; col < run.end; ++col) {
      const int length = run.row - above[col].row - 1;
      if (length > 0 && above[col].piece >= 0) spans.push_back({above[col].piece, run.piece, length});
      above[col] = {run.row, run.piece};
    }
  }
  return spans;
}

/// Spans run across corridors or along them, and the shorter ones run across. Each counts by its length, since a ragged
/// edge makes many tiny ones.
double corridor_beside(int piece, const std::vector<Span>& spans, Spot size) {
  std::vector<u64> area(std::max(size.row, size.col));
  u64 total = 0;
  for (const Span& span : spans) {
    if (span.from != piece && span.to != piece) continue;
    // The margin round a maze is no corridor.
    const u64 weight = span.from == span.to ? 4 * span.length : span.length;
    area[span.length] += weight;
    total += weight;
  }
  int length = 0;
  for (u64 sum = 0; 7 * sum < total;) sum += area[++length];
  return length;
}

/// Its edge divided by that of its bounds: 1 for a line or a blob, 2 for a ring, and more for anything with branches.
double winding_of(const Piece& piece) { return piece.perimeter / (2.0 * (piece.bounds.rows() + piece.bounds.cols())); }

double thickness_of(const Piece& piece) { return 2.0 * piece.area / piece.perimeter; }

/// A rule, an arrow or a frame, which is part of the maze only if the maze cannot do without it.
bool is_plain(const Piece& piece) { return winding_of(piece) < (piece.holes > 0 && piece.holes < 4 ? 2.1 : 1.15); }

/// Adds each piece that passes the test, given the length along which it faces the group, until none does.
template <class Test>
Group grown(Group group, const std::vector<Span>& contacts, Test joins) {
  std::vector<std::vector<int>> faced(group.size());
  for (const Span& span : contacts) {
    faced[span.from].push_back(span.to);
    faced[span.to].push_back(span.from);
  }
  std::vector<int> members;
  for (int piece = 0; piece < std::ssize(group); ++piece) {
    if (group[piece] != 0) members.push_back(piece);
  }
  std::vector<int> contact(group.size());
  for (std::size_t done = 0; done < members.size(); ++done) {
    for (const int other : faced[members[done]]) {
      if (group[other] != 0 || !joins(other, ++contact[other])) continue;
      group[other] = 1;
      members.push_back(other);
    }
  }
  return group;
}

/// The share of the smaller rectangle that the two have in common.
double overlap(const Bounds& one, const Bounds& other) {
  const Bounds common{{std::max(one.first.row, other.first.row), std::max(one.first.col, other.first.col)},
                      {std::min(one.last.row, other.last.row), std::min(one.last.col, other.last.col)}};
  return common.breadth() <= 0 ? 0 : common.area() / std::min(one.area(), other.area());
}

Candidate candidate_round(int seed, const std::vector<Piece>& list, const std::vector<Span>& spans, Spot size) {
  const double corridor = corridor_beside(seed, spans, size);
  const auto contacts_within = [&](double corridors) {
    std::vector<Span> contacts;
    std::ranges::copy_if(spans, std::back_inserter(contacts), [&](const Span& span) {
      return span.from != span.to && span.length <= corridors * corridor + 1;
    });
    return contacts;
  };
  // A shadow or the table is far thicker than a wall, and a drawing has far more holes.
  const Piece& model = list[seed];
  const auto is_alike = [&](const Piece& piece) {
    return thickness_of(piece) < 2.5 * thickness_of(model) + 2 &&
           piece.holes <= 2 + 3.0 * model.holes * piece.perimeter / model.perimeter;
  };
  Group alone(list.size());
  alone[seed] = 1;
  const Group core = grown(alone, contacts_within(1.7), [&](int index, int contact) {
    const Piece& piece = list[index];
    const int length = piece.bounds.length();
    const bool interlocks = contact * overlap(piece.bounds, model.bounds) > 0.3 * corridor && contact >= corridor;
    return !is_plain(piece) && is_alike(piece) && length >= 1.5 * corridor && (contact >= 0.7 * length || interlocks);
  });
  const Group loose = grown(core, contacts_within(2.6), [&](int index, int contact) {
    const int length = list[index].bounds.length();
    return is_alike(list[index]) && length >= 0.8 * corridor && contact >= 0.3 * length;
  });
  if (loose == core) return {corridor, {core}};
  return {corridor, {core, loose}};
}

int edge_of(const Group& group, const std::vector<Piece>& list) {
  int edge = 0;
  for (std::size_t index = 0; index < list.size(); ++index) edge += group[index] != 0 ? list[index].perimeter : 0;
  return edge;
}

}  // namespace

std::vector<Candidate> find_candidates(const Pieces& pieces, Spot size) {
  constexpr int most_tried = 3;
  const std::vector<Piece>& list = pieces.list;
  const std::vector<Span> spans = spans_between(pieces, size);
  std::vector<int> promise;
  int all_edges = 0;
  for (const Piece& piece : list) {
    const bool is_large = 12 * piece.bounds.length() >= std::max(size.row, size.col);
    promise.push_back(!is_large ? 0 : is_plain(piece) ? piece.perimeter / 4 : piece.perimeter);
    all_edges += promise.back();
  }
  std::vector<Candidate> candidates;
  for (int tried = 0; tried < most_tried && !list.empty(); ++tried) {
    const int seed = static_cast<int>(std::ranges::max_element(promise) - promise.begin());
    if (promise[seed] == 0) break;
    Candidate candidate = candidate_round(seed, list, spans, size);
    for (std::size_t index = 0; index < list.size(); ++index) promise[index] *= 1 - candidate.groups[0][index];
    // The maze is a good part of all that is drawn.
    std::erase_if(candidate.groups, [&](const Group& group) { return 4 * edge_of(group, list) < all_edges; });
    if (candidate.corridor != 0 && !candidate.groups.empty()) candidates.push_back(std::move(candidate));
  }
  return candidates;
}

}  // namespace puzzles::maze::picture
