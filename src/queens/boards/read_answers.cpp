#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <vector>

#include "puzzles/queens/board_file.hpp"
#include "puzzles/queens/check.hpp"
#include "puzzles/queens/draw.hpp"
#include "queens/boards/columns.hpp"
#include "queens/boards/json_object.hpp"
#include "queens/boards/printed_boards.hpp"
#include "queens/boards/readers.hpp"
#include "support/fail.hpp"
#include "support/printout.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"
#include "support/titles.hpp"

namespace puzzles::queens {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t piece_size = 1 << 16;
constexpr std::size_t max_idle_bytes = 1 << 20;
// Enough for any number or character, and for a word to quote.
constexpr std::size_t look_ahead = 64;

// Whether a line with words could still be meant as a board: labelled, mistyped, drawn or in another script.
bool might_be_board(std::string_view line) {
  const std::string plain = folded(line);
  const std::string_view after_label = std::string_view(plain).substr(plain.find_last_of(":=") + 1);
  const bool lists_two = count_numbers(after_label) == 2 && after_label.find_first_not_of("0123456789 \t,;[]") == npos;
  return count_numbers(plain) > 2 || lists_two || denies_solution(plain) ||
         kind_of_line(plain, "♛♕") == LineKind::data || !holds_word(plain, "qxo〇零一二三四五六七八九");
}

class AnswerReader {
 public:
  AnswerReader(const Source& source, u32 size, const std::function<void(const Answer&)>& on_answer)
      : source_(source), printed_(source.name, size, on_answer) {}

  void read(const Execution& execution) {
    for (bool more = true; more;) {
      more = refill();
      std::string_view text(buffer_.data(), filled_);
      if (!more) text = without_end_of_file_mark(text);
      const char* const end = text.data() + text.size() - (more ? look_ahead : 0);
      const char* at = offset_ == 0 ? without_byte_order_mark(text).data() : text.data();
      while (at < end) {
        if (within_ == Within::list) {
          at = is_digit(*at) ? read_number(at) : read_symbol(at);
        } else {
          at = within_ == Within::words ? read_words(at) : read_object(at, end);
        }
      }
      drop_before(at);
      enforce_limits();
      const auto done = static_cast<double>(offset_);
      report(execution, {source_.size_hint == 0 ? -1 : std::min(1.0, done / static_cast<double>(source_.size_hint)),
                         done, "bytes"});
    }
    if (within_ == Within::object) end_object();
    if (within_ == Within::words) end_words();
    if (depth_ != 0) refuse("{}: the bracket on line {} is not closed; is the file cut off?", source_.name, opened_on_);
    end_board();
    printed_.finish();
    if (boards_ == 0) refuse_boardless();
  }

 private:
  enum class Within { list, words, object };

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

  void drop_before(const char* at) {
    const auto used = static_cast<std::size_t>(at - buffer_.data());
    offset_ += used;
    filled_ -= used;
    std::memmove(buffer_.data(), at, filled_);
  }

  // An endless run of blanks, brackets or members would otherwise be read for ever.
  void enforce_limits() {
    const std::array<u64, 3> progress{boards_, columns_.count(), object_.listed_digits()};
    if (std::exchange(progress_, progress) != progress) idle_since_ = offset_;
    if (offset_ - idle_since_ > max_idle_bytes) {
      refuse("{} has no number of a board in the {} bytes up to line {}; {}", source_.name, max_idle_bytes, line_,
             way_out);
    }
    if (object_.text().size() > max_board_file_bytes) {
      refuse("{}: the JSON on line {} is past the limit of {} bytes", source_.name, board_line_, max_board_file_bytes);
    }
    if (columns_.count() > max_check_size) {
      refuse("{}: line {} has more than the limit of {} queens", source_.name, board_line_, max_check_size);
    }
  }

  u32 take_column(const char*& at) const {
    const char* const start = at;
    u64 column = take_digits(at);
    for (; is_digit(*at); ++at) {
      column = column * 10 + static_cast<u64>(*at - '0');
      if (column > max_check_size || at - start >= 20) fail(start);
    }
    return static_cast<u32>(column);
  }

  // Whether a line's first number is a label, as in "3. ", or a whole row or board in one, as in "0100".
  [[nodiscard, gnu::noinline]] bool is_no_column(const char* const start) const {
    const char* at = start;
    while (is_digit(*at)) ++at;
    if (*at == ' ' || *at == ',') return at - start > 20 || (at - start >= 4 && (at[1] == '\n' || at[1] == '\r'));
    if (*at == '.' || *at == ')') return depth_ == 0 && at[1] == ' ';
    return at - start >= 4 && (*at == '"' || (*at != '\t' && *at != ';' && !in_brackets_));
  }

  const char* read_number(const char* const start) {
    const char* at = start;
    if (columns_.count() == 0) [[unlikely]] {
      if (is_no_column(start)) return start_words(start);
      board_line_ = line_;
      first_is_long_ = is_digit(start[1]);
      brace_.reset();
    }
    const u32 column = take_column(at);
    if (*at == '.' || *at == '-') fail(start);
    columns_.add(column);
    return *at == ' ' || *at == ',' ? at + 1 : at;
  }

  const char* read_symbol(const char* at) {
    switch (*at) {
      case '"':
        if (brace_) return start_object(at);
        break;
      case ' ':
      case '\t':
      case ',':
      case ';': break;
      case '{':
      case '[':
      case '(':
        end_board();
        in_brackets_ = true;
        if (depth_++ == 0) opened_on_ = line_;
        brace_ = *at == '{' ? std::optional(line_) : std::nullopt;
        break;
      case '}':
      case ']':
      case ')':
        if (brace_) fail(at);
        end_board();
        in_brackets_ = false;
        depth_ -= depth_ != 0 ? 1 : 0;  // A title such as "boards = [" may hold the opening one.
        break;
      case '\r':
      case '\n':
        if (!in_brackets_) end_board();
        return end_line(at);
      default: return start_words(at);
    }
    return at + 1;
  }

  const char* end_line(const char* at) {
    at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    ++line_;
    line_start_ = offset_of(at);
    return at;
  }

  [[gnu::noinline]] const char* start_words(const char* at) {
    std::string_view rest(at, look_ahead);
    const CharacterClass kind = class_of(take_character(rest));
    if (kind == CharacterClass::space || kind == CharacterClass::invisible) return rest.data();
    if (columns_.count() > max_draw_size || (columns_.count() != 0 && board_line_ != line_)) fail(at);
    if (columns_.count() == 0 && boards_ != 0 && board_line_ == line_) fail(at);
    // The line is taken again from its start, as in "0 Q 0 0" or "92 solutions".
    words_ = columns_.count() == 0 ? "" : joined(columns_.kept(), " ") + ' ';
    words_start_ = words_.size();
    words_must_be_board_ = columns_.count() > 2 || brace_ || (depth_ != 0 && opened_on_ != line_);
    columns_.clear();
    brace_.reset();
    depth_ = 0;
    in_brackets_ = false;
    within_ = Within::words;
    words_column_ = column_of(at);
    return at;
  }

  const char* read_words(const char* at) {
    if (*at == '\0') fail(at);
    if (*at == '\r' || *at == '\n') {
      end_words();
      return at;
    }
    words_ += *at;
    return at + 1;
  }

  [[gnu::noinline]] void end_words() {
    within_ = Within::list;
    const std::string line = std::exchange(words_, {});
    if (printed_.add_line(line, line_)) {
      ++boards_;
      return;
    }
    if (kind_of_line(line) == LineKind::rule || (!words_must_be_board_ && !might_be_board(line))) return;
    if (std::ranges::all_of(trim(line), is_digit)) refuse_long_number(line_);
    if (words_start_ != 0 || !holds_word(line) || count_numbers(line) == 0)
      fail(line.substr(words_start_), words_column_);
    refuse("{}: line {} mixes words and numbers; end a label with a colon, or {}", source_.name, line_, way_out);
  }

  const char* start_object(const char* at) {
    within_ = Within::object;
    in_brackets_ = false;
    --depth_;
    board_line_ = *std::exchange(brace_, {});
    object_.start(line_ - board_line_, column_of(at));
    return at;
  }

  // The JSON parser would be ten times slower over a long solution, and need all of its text. So columns that are
  // plain digits before a comma are taken here, up to the first that is not, and the parser gets blanks for them.
  const char* read_object(const char* at, const char* end) {
    if (object_.at_solution() && is_digit(*at)) {
      const char* const start = at;
      for (const char* next = at; at < end && is_digit(*at); at = next) {
        const u32 column = take_column(next);
        if (*next != ',' || (*at == '0' && next - at > 1)) break;
        columns_.add(column);
        next += next[1] == ' ' ? 2 : 1;
      }
      object_.add_blanks(static_cast<std::size_t>(at - start));
      if (at != start) return at;
    }
    if (*at == '\0' || (*at == '/' && !object_.in_string())) fail(at);
    const bool ends_line = *at == '\r' || *at == '\n';
    if (object_.add(ends_line ? '\n' : *at)) end_object();
    return ends_line ? end_line(at) : at + 1;
  }

  void end_object() {
    within_ = Within::list;
    Board stated;
    try {
      stated = read_json_answer(object_.text(), board_line_, [&](u32 column) { columns_.add(column); });
    } catch (const Error& error) {
      const std::string cause = error.cause();
      if (object_.keeps_places()) refuse("{}: {}", source_.name, cause);
      refuse("{}: the JSON object on line {}{}", source_.name, board_line_, cause.substr(cause.find(':')));
    }
    if (stated.size == 0) stated.size = static_cast<u32>(columns_.count());
    try {
      if (stated.constrained()) validate(stated, max_check_size);
    } catch (const Error& error) {
      refuse("{}: line {}: {}", source_.name, board_line_, error.cause());
    }
    deliver(&stated);
  }

  void end_board() {
    if (columns_.count() == 0) return;
    if (columns_.count() == 1 && first_is_long_) refuse_long_number(board_line_);
    deliver(nullptr);
  }

  void deliver(const Board* stated) {
    ++boards_;
    printed_.add_list({columns_.kept(), columns_.count(), board_line_, stated});
    columns_.clear();
  }

  [[nodiscard]] u64 offset_of(const char* at) const { return offset_ + static_cast<u64>(at - buffer_.data()); }
  [[nodiscard]] u64 column_of(const char* at) const { return offset_of(at) - line_start_ + 1; }

  [[noreturn]] void refuse_long_number(u64 line) const {
    refuse("{}: line {} is one long number; {}, or state n if each digit is a column", source_.name, line, way_out);
  }

  [[noreturn]] void refuse_boardless() const { refuse("{} holds no board; {}", source_.name, way_out); }

  [[noreturn]] void fail(const char* at) const {
    if (*at == '\0') refuse("{} is not UTF-8 text; save it as UTF-8", source_.name);
    fail({at, buffer_.data() + filled_}, column_of(at));
  }

  [[noreturn]] void fail(std::string_view rest, u64 column) const {
    refuse("{}: line {}, column {}: {} is not a column; {}", source_.name, line_, column,
           quote(rest.substr(0, rest.find_first_of(" \t,;]\r\n", 1))), way_out);
  }

  const Source& source_;
  PrintedBoards printed_;
  std::vector<char> buffer_ = std::vector<char>(piece_size + look_ahead);
  std::size_t filled_ = 0;
  u64 offset_ = 0;  // Of the buffer within the input
  u64 line_ = 1;
  u64 line_start_ = 0;
  std::array<u64, 3> progress_{};
  u64 idle_since_ = 0;

  Within within_ = Within::list;
  u64 boards_ = 0;
  Columns columns_;
  u64 board_line_ = 0;
  bool first_is_long_ = false;
  bool in_brackets_ = false;  // An array may run over several lines.
  u64 depth_ = 0;
  u64 opened_on_ = 0;         // The line of the outermost open bracket
  std::optional<u64> brace_;  // The line of a brace just read, which starts an object if a key follows
  JsonObjectText object_;
  std::string words_;
  std::size_t words_start_ = 0;  // After the numbers that the line began with
  bool words_must_be_board_ = false;
  u64 words_column_ = 0;
};

}  // namespace

void read_answers(const Source& source, u32 size, const std::function<void(const Answer&)>& on_answer,
                  const Execution& execution) {
  AnswerReader(source, size, on_answer).read(execution);
}

}  // namespace puzzles::queens
