#include "queens/long/stored.hpp"

#include <algorithm>
#include <optional>

#include "puzzles/number.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

// Raise this whenever a unit's number, the scale or the dealing of units to parts changes its meaning.
constexpr std::string_view format_version = "v1";
constexpr std::string_view checksum_key = " crc=";
constexpr std::size_t checksum_digits = 8;

// The CRC-32 of gzip and PNG.
u32 crc32(std::string_view bytes) {
  u32 crc = ~u32{0};
  for (const char byte : bytes) {
    crc ^= static_cast<u8>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (0xedb88320 * (crc & 1));
  }
  return ~crc;
}

// Cuts off and returns what comes before the next separator, or all that is left.
std::string_view take_until(std::string_view& rest, char separator) {
  const std::string_view piece = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
  return piece;
}

std::string with_single_spaces(std::string_view text) {
  std::string result;
  for (const char symbol : text) {
    const bool blank = symbol == ' ' || symbol == '\t';
    if (!blank || !result.ends_with(' ')) result += blank ? ' ' : symbol;
  }
  return result;
}

std::string cells_field(std::string_view key, std::vector<Cell> cells) {
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  std::string field;
  for (const Cell& cell : cells) {
    field += fmt::format("{}{},{}", field.empty() ? fmt::format(" {}=", key) : ";", cell.row, cell.col);
  }
  return field;
}

/// Takes the KEY=VALUE words of a line, in their fixed order.
class Fields {
 public:
  explicit Fields(std::string_view words) : rest_(words) {}

  std::string_view take_if_present(std::string_view key) {
    if (!rest_.starts_with(key) || !rest_.substr(key.size()).starts_with('=')) return {};
    return take_until(rest_, ' ').substr(key.size() + 1);
  }

  std::string_view take(std::string_view key) {
    const std::string_view value = take_if_present(key);
    if (value.empty()) refuse("{} is missing", key);
    return value;
  }

  std::vector<Cell> take_cells(std::string_view key) {
    std::vector<Cell> cells;
    for (auto list = take_if_present(key); !list.empty();) cells.push_back(parse_cell(take_until(list, ';'), key));
    return cells;
  }

  /// Every field but the sum.
  Record take_job() {
    Record record;
    Board& board = record.job.board;
    board.size = static_cast<u32>(parse_number(take("n"), "n", 1, max_count_size));
    board.placed = take_cells("place");
    board.blocked = take_cells("block");
    validate(board, max_count_size);
    record.units = parse_number(take("units"), "units");
    record.job.shard = parse_shard(take("part"), "part");
    record.job.second_opinion = take("keys") == "mirrored";
    return record;
  }

  std::vector<Steps> take_left(u64 steps) {
    std::vector<Steps> left;
    std::string_view list = take("left");
    while (!list.empty() && list != "none") {
      std::string_view range = take_until(list, ',');
      const u64 first = parse_number(take_until(range, '-'), "left");
      const u64 last = range.empty() ? first : parse_number(range, "left", first);
      if (last >= steps || (!left.empty() && first <= left.back().end)) refuse("its steps are out of order or range");
      left.push_back({first, last + 1});
    }
    return left;
  }

  u128 take_sum() {
    u128 sum = 0;
    for (const char digit : take("sum")) {
      if (!is_digit(digit)) refuse("the sum is not a number");
      sum = sum * 10 + static_cast<unsigned>(digit - '0');  // One that wraps round will not read back the same.
    }
    return sum;
  }

 private:
  std::string_view rest_;
};

template <class Read>
auto parse_line(std::string_view text, std::string_view place, Read read) {
  const std::string spaced = with_single_spaces(text);
  const std::size_t body_size = spaced.find(checksum_key);
  if (body_size == std::string::npos) refuse("{} is damaged (it is cut short)", place);
  const std::string_view line = std::string_view(spaced).substr(0, body_size + checksum_key.size() + checksum_digits);
  std::string_view body = line.substr(0, body_size);
  if (sealed(body) != line) refuse("{} is damaged (its checksum is wrong)", place);

  take_until(body, ' ');
  if (const std::string_view version = take_until(body, ' '); version != format_version) {
    refuse("{} has format {}, and this release reads {}", place, quote(version), format_version);
  }
  try {
    Fields fields(body);
    auto value = read(fields);
    if (to_string(value) != line) refuse("its fields are not as this program writes them");
    return value;
  } catch (const Error& error) {
    refuse("{} is damaged ({})", place, error.what());
  }
}

}  // namespace

Shard parse_shard(std::string_view text, std::string_view what) {
  if (std::ranges::count(text, '/') != 1) refuse("{} must be I/K, such as 0/16, not {}", what, quote(text));
  const u64 index = parse_number(trim(take_until(text, '/')), what);
  const u64 parts = parse_number(trim(text), fmt::format("{}'s number of parts", what), 1, Shard::max_parts);
  if (index >= parts) refuse("{} counts from 0, so the last of {} parts is {}/{}", what, parts, parts - 1, parts);
  return {index, parts};
}

std::string sealed(std::string_view line) {
  return fmt::format("{}{}{:0{}x}", line, checksum_key, crc32(line), checksum_digits);
}

std::string describe(const Board& board) {
  return fmt::format("n={}{}{}", board.size, cells_field("place", board.placed), cells_field("block", board.blocked));
}

std::string describe(const Job& job, u64 units) {
  return fmt::format("{} units={} part={}/{} keys={}", describe(job.board), units, job.shard.index, job.shard.parts,
                     job.second_opinion ? "mirrored" : "plain");
}

std::string describe(const std::vector<Steps>& ranges) {
  std::string list;
  for (const Steps& range : ranges) {
    list += fmt::format("{}{}", list.empty() ? "" : ",", range.first);
    if (range.size() > 1) list += fmt::format("-{}", range.end - 1);
  }
  return list.empty() ? "none" : list;
}

std::string to_string(const Record& record) {
  return sealed(fmt::format("{} {} {} sum={}", record_tag, format_version, describe(record.job, record.units),
                            to_string(record.sum)));
}

std::string to_string(const Checkpoint& checkpoint) {
  return sealed(fmt::format("{} {} {} left={} sum={}", checkpoint_tag, format_version,
                            describe(checkpoint.job, checkpoint.units), describe(checkpoint.standing.left),
                            to_string(checkpoint.standing.sum)));
}

Record parse_record(std::string_view text, std::string_view place) {
  return parse_line(text, place, [](Fields& fields) {
    Record record = fields.take_job();
    record.sum = fields.take_sum();
    return record;
  });
}

Checkpoint parse_checkpoint(std::string_view text, std::string_view place) {
  return parse_line(text, place, [](Fields& fields) {
    const Record head = fields.take_job();
    const Part part(head.units, head.job.shard);
    return Checkpoint{head.job, head.units, {fields.take_left(part.steps()), fields.take_sum()}};
  });
}

}  // namespace puzzles::queens
