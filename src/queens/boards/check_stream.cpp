#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
#include <vector>

#include "puzzles/queens/board_file.hpp"
#include "puzzles/queens/check.hpp"
#include "queens/boards/checker.hpp"
#include "queens/boards/readers.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

constexpr std::size_t piece_size = 1 << 16;
constexpr std::size_t max_title_bytes = 1 << 16;
constexpr std::size_t max_idle_bytes = 1 << 20;
constexpr unsigned max_title_numbers = 2;
// Enough for any number or character, and for a word to quote.
constexpr std::size_t look_ahead = 64;

// Takes up to eight digits at once from text that starts with one and has eight readable bytes.
u64 take_digits(const char*& at) {
  static_assert(std::endian::native == std::endian::little);
  constexpr u64 each_byte = 0x0101010101010101;
  u64 bytes = 0;
  std::memcpy(&bytes, at, sizeof bytes);
  bytes ^= '0' * each_byte;
  const unsigned length = lowest_index((bytes | (bytes + 6 * each_byte)) & 0xf0 * each_byte) / 8;
  at += length;
  bytes <<= 64 - 8 * length;
  bytes = (bytes * 10 + (bytes >> 8)) & 0x00ff00ff00ff00ff;
  bytes = (bytes * 100 + (bytes >> 16)) & 0x0000ffff0000ffff;
  return (bytes * 10000 + (bytes >> 32)) & 0xffffffff;
}

// The columns of the board being read.
class Columns {
 public:
  void add(u32 column) {
    if (count_ >= store_.size() / sizeof(u32) && !grow()) {
      ++count_;
      return;
    }
    store_.as<u32>()[count_++] = column;
  }

  void clear() { count_ = 0; }
  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] std::span<const u32> kept() const {
    return store_.as<u32>().first(std::min(count_, store_.size() / sizeof(u32)));
  }

 private:
  // With more queens than columns, two of those kept already attack, and the rest need only be counted.
  bool grow() {
    if (count_ > kept().size() || std::size_t{std::ranges::max(kept())} + 1 < count_) return false;
    store_.resize(2 * store_.size());
    return true;
  }

  Pages store_{piece_size};
  std::size_t count_ = 0;
};

class StreamChecker {
 public:
  StreamChecker(const Source& source, const Board& board) : source_(source), checker_(board) {}

  CheckResult run(const Execution& execution) {
    for (bool more = true; more;) {
      more = refill();
      const char* at = buffer_.data();
      if (offset_ == 0) at = without_byte_order_mark({at, filled_}).data();
      const char* const end = buffer_.data() + filled_ - (more ? look_ahead : 0);
      while (at < end) {
        if (skipping_ != Skip::nothing) {
          at = skip(at);
        } else {
          at = is_digit(*at) ? read_number(at) : read_symbol(at);
        }
      }
      drop_before(at);
      refuse_if_idle();
      if (columns_.count() > max_check_size) {
        refuse("{}: line {} has more than the limit of {} queens", source_.name, board_line_, max_check_size);
      }
      const auto done = static_cast<double>(offset_);
      report(execution, {source_.size_hint == 0 ? -1 : std::min(1.0, done / static_cast<double>(source_.size_hint)),
                         done, "bytes"});
    }
    if (skipping_ == Skip::members) refuse_object();
    end_board();
    if (result_.boards == 0) refuse_boardless();
    return result_;
  }

 private:
  // Words above the first board, or the members of a JSON object that come before its solution.
  enum class Skip { nothing, title, members };

  static constexpr std::string_view way_out = "give the column of each row, as in '1 3 0 2'";

  // Returns false at the end of the input. Zeros follow the text, so that a number always ends.
  bool refill() {
    std::size_t got = 0;
    do {
      got = source_.read(std::span(buffer_).first(piece_size).subspan(filled_));
      filled_ += got;
    } while (got != 0 && filled_ <= look_ahead);
    std::fill_n(&buffer_[filled_], look_ahead, '\0');
    return got != 0;
  }

  // An endless run of blanks or brackets would otherwise be read for ever.
  void refuse_if_idle() {
    const std::pair numbers{result_.boards, columns_.count()};
    if (std::exchange(numbers_so_far_, numbers) != numbers || skipping_ == Skip::members) idle_since_ = offset_;
    if (offset_ - idle_since_ > max_idle_bytes) {
      refuse("{} has no number in the {} bytes before line {}; {}", source_.name, max_idle_bytes, line_, way_out);
    }
  }

  void drop_before(const char* at) {
    const auto used = static_cast<std::size_t>(at - buffer_.data());
    offset_ += used;
    filled_ -= used;
    std::memmove(buffer_.data(), at, filled_);
  }

  const char* read_number(const char* const start) {
    const char* at = start;
    u64 column = take_digits(at);
    for (; is_digit(*at); ++at) {
      column = column * 10 + static_cast<u64>(*at - '0');
      if (column > max_check_size || at - start >= 20) fail(start);
    }
    if (*at == '.' || *at == '-') fail(start);
    if (columns_.count() == 0) {
      board_line_ = line_;
      first_is_long_ = at - start > 1;
    }
    columns_.add(static_cast<u32>(column));
    return *at == ' ' ? at + 1 : at;
  }

  const char* read_symbol(const char* at) {
    switch (*at) {
      case ' ':
      case '\t':
      case ',':
      case ';':
      case '"': break;
      case '{':
      case '[':
      case '(':
        end_board();
        in_brackets_ = true;
        if (*at == '{' && trim({at + 1, look_ahead - 1}).starts_with('"')) start_object();
        break;
      case '}':
      case ']':
      case ')':
        end_board();
        in_brackets_ = false;
        if (*at == '}') stated_.reset();
        break;
      case '\r':
      case '\n': return end_line(at);
      default:
        if (result_.boards != 0 || columns_.count() != 0 || stated_ || *at == '-' || *at == '.') fail(at);
        skipping_ = Skip::title;
        title_numbers_ = 0;
        return at;
    }
    return at + 1;
  }

  const char* end_line(const char* at) {
    at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    if (!in_brackets_) end_board();
    ++line_;
    line_start_ = offset_of(at);
    return at;
  }

  const char* skip(const char* at) {
    constexpr std::string_view key = R"("solution":)";
    if (*at == '\0') fail(at);
    if (++skipped_ > (skipping_ == Skip::title ? max_title_bytes : max_board_file_bytes)) refuse_boardless();
    if (*at == '\r' || *at == '\n') {
      if (skipping_ == Skip::title) skipping_ = Skip::nothing;
      return end_line(at);
    }
    if (skipping_ == Skip::title) {
      // A board with a slip at its start must not pass for a title.
      if (is_digit(at[0]) && !is_digit(at[1]) && ++title_numbers_ > max_title_numbers) {
        refuse("{}: line {} mixes words and numbers; remove a title, or {}", source_.name, line_, way_out);
      }
      return at + 1;
    }
    if (*at == '{' || *at == '}') refuse_object();
    if (std::string_view(at, key.size()) != key) {
      members_ += *at;
      return at + 1;
    }
    end_members();
    return at + key.size();
  }

  void start_object() {
    skipping_ = Skip::members;
    in_brackets_ = false;
    object_line_ = line_;
  }

  void end_members() {
    skipping_ = Skip::nothing;
    skipped_ = 0;
    try {
      stated_ = read_json_members(std::exchange(members_, {}));
      if (stated_->constrained()) validate(*stated_, max_check_size);
    } catch (const Error& error) {
      refuse("{}: line {}: {}", source_.name, object_line_, error.what());
    }
  }

  [[noreturn]] void refuse_object() const {
    refuse("{}: the JSON object on line {} has no \"solution\"; is it cut off?", source_.name, object_line_);
  }

  [[noreturn]] void refuse_boardless() const { refuse("{} holds no board; {}", source_.name, way_out); }

  void end_board() {
    if (columns_.count() == 0) return;
    if (columns_.count() == 1 && first_is_long_) {
      refuse("{}: line {} is one long number; {}", source_.name, board_line_, way_out);
    }
    ++result_.boards;
    std::optional<std::string> fault = checker_.find_fault(columns_.kept(), columns_.count());
    if (!fault && stated_) fault = Checker(*stated_).find_fault(columns_.kept(), columns_.count());
    if (fault && result_.failed++ == 0) {
      result_.first_line = board_line_;
      result_.first_fault = std::move(*fault);
    }
    columns_.clear();
  }

  [[nodiscard]] u64 offset_of(const char* at) const { return offset_ + static_cast<u64>(at - buffer_.data()); }

  [[noreturn]] void fail(const char* at) const {
    if (*at == '\0') refuse("{} is not UTF-8 text; save it as UTF-8", source_.name);
    if (*at == '.' && !is_digit(at[1]) && result_.boards == 0)
      refuse({Remedy("read_board", "FILE", "to check it")}, "{} looks like a drawn board", source_.name);
    const std::string_view rest(at, buffer_.data() + filled_);
    refuse("{}: line {}, column {}: {} is not a column; {}", source_.name, line_, offset_of(at) - line_start_ + 1,
           quote(rest.substr(0, rest.find_first_of(" \t,;]\r\n"))), way_out);
  }

  const Source& source_;
  Checker checker_;
  Columns columns_;
  CheckResult result_;
  std::vector<char> buffer_ = std::vector<char>(piece_size + look_ahead);
  std::size_t filled_ = 0;
  u64 offset_ = 0;  // Of the buffer within the input.
  u64 line_ = 1;
  u64 line_start_ = 0;
  u64 board_line_ = 0;
  bool first_is_long_ = false;
  std::pair<u64, std::size_t> numbers_so_far_;  // Boards, and columns of the next
  u64 idle_since_ = 0;
  u64 object_line_ = 0;
  std::string members_;
  std::optional<Board> stated_;  // The problem of the JSON object being read
  Skip skipping_ = Skip::nothing;
  u64 skipped_ = 0;
  unsigned title_numbers_ = 0;
  bool in_brackets_ = false;  // An array may run over several lines.
};

}  // namespace

CheckResult check(const Source& source, const Board& board, const Execution& execution) {
  return StreamChecker(source, board).run(execution);
}

}  // namespace puzzles::queens
