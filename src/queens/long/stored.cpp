#include "queens/long/stored.hpp"

#include <algorithm>
#include <optional>

#include "puzzles/number.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

// The two differ only in that v2 ends with its provenance. A change to a unit's number, the scale or the dealing of
// units to parts needs a new version.
constexpr std::string_view bare_format = "v1", full_format = "v2";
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

std::string stored_line(std::string_view tag, std::string_view fields, const std::vector<Stint>& provenance) {
  std::string line = fmt::format("{} {} {}", tag, provenance.empty() ? bare_format : full_format, fields);
  for (const Stint& stint : provenance) {
    line += fmt::format(" version={} kernel={} processor={} seconds={:.3f}", as_word(stint.version),
                        as_word(stint.kernel), as_word(stint.processor), stint.core_seconds);
  }
  return sealed(line);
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

  /// The fields that say what is counted.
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

  std::vector<Stint> take_provenance() {
    constexpr u64 most_seconds = 1'000'000'000'000;  // A double still holds their thousandths.
    std::vector<Stint> provenance;
    while (!rest_.empty()) {
      Stint stint{std::string(take("version")), std::string(take("kernel")), std::string(take("processor"))};
      std::string_view seconds = take("seconds");
      const u64 whole = parse_number(take_until(seconds, '.'), "seconds", 0, most_seconds);
      stint.core_seconds = static_cast<double>(whole * 1000 + parse_number(seconds, "seconds", 0, 999)) / 1000;
      provenance.push_back(std::move(stint));
    }
    return provenance;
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
  if (const std::string_view version = take_until(body, ' '); version != bare_format && version != full_format) {
    refuse("{} has format {}, and this release reads {} and {}", place, quote(version), bare_format, full_format);
  }
  try {
    Fields fields(body);
    auto value = read(fields);
    value.provenance = fields.take_provenance();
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

void add_stint(std::vector<Stint>& provenance, const Stint& stint) {
  const auto same = std::ranges::find_if(provenance, [&](const Stint& other) {
    return other.version == stint.version && other.kernel == stint.kernel && other.processor == stint.processor;
  });
  if (same == provenance.end()) {
    provenance.push_back(stint);
  } else {
    same->core_seconds += stint.core_seconds;
  }
}

std::string as_word(std::string_view name) {
  constexpr std::size_t longest = 64;
  std::string word;
  for (const char symbol : name.substr(0, longest)) {
    const bool letter = (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z');
    const bool plain = letter || is_digit(symbol) || std::string_view(".-+()@").contains(symbol);
    if (plain || !word.ends_with('_')) word += plain ? symbol : '_';
  }
  return word.empty() ? std::string(Stint::unknown) : word;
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
  return stored_line(record_tag, fmt::format("{} sum={}", describe(record.job, record.units), to_string(record.sum)),
                     record.provenance);
}

std::string to_string(const Checkpoint& checkpoint) {
  const std::string fields = fmt::format("{} left={} sum={}", describe(checkpoint.job, checkpoint.units),
                                         describe(checkpoint.standing.left), to_string(checkpoint.standing.sum));
  return stored_line(checkpoint_tag, fields, checkpoint.provenance);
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
