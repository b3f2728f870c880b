#include "support/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/fail.hpp"
#include "support/fields.hpp"
#include "support/text.hpp"

namespace puzzles {
namespace {

// An input iterator that shows how far the parser has read, which its events do not say.
struct JsonCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  std::string_view* unread;

  char operator*() const { return unread->front(); }
  JsonCursor& operator++() {
    unread->remove_prefix(1);
    return *this;
  }
  bool operator==(const JsonCursor& /*end*/) const { return unread->empty(); }
};

// Turns the calls of nlohmann's SAX interface into events.
class JsonListener {
 public:
  JsonListener(std::string_view text, const std::function<void(const JsonEvent&)>& on_event, std::size_t first_line)
      : text_(text), unread_(text), on_event_(on_event), first_line_(first_line) {}

  std::size_t read() {
    const JsonCursor cursor{&unread_};
    nlohmann::json::sax_parse(cursor, cursor, this, nlohmann::json::input_format_t::json, /*strict=*/false,
                              /*ignore_comments=*/true);
    return event_.offset + event_.source.size();
  }

  bool null() { return report(JsonKind::null, last(4)); }
  bool boolean(bool value) { return report(JsonKind::boolean, last(value ? 4 : 5)); }
  bool number_integer(std::int64_t /*value*/) { return number(); }
  bool number_unsigned(std::uint64_t /*value*/) { return number(); }
  bool number_float(double /*value*/, const std::string& /*text*/) { return number(); }
  bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonKind::array); }
  bool end_object() { return close(JsonKind::object); }
  bool end_array() { return close(JsonKind::array); }
  static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }

  bool key(const std::string& name) {
    key_ = name;
    return true;
  }

  bool string(const std::string& value) {
    std::size_t opening = text_.rfind('"', position() - 2);
    while (opening != 0 && text_[opening - 1] == '\\') opening = text_.rfind('"', opening - 1);
    return report(JsonKind::string, last(position() - opening), value);
  }

  [[noreturn]] bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const std::exception& error) const {
    // Its message runs "[id] parse error at PLACE: CONTEXT - CAUSE; last read: 'TOKEN'", where the token can be huge.
    std::string_view cause = error.what();
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
    cause.remove_prefix(cause.contains(" - ") ? cause.find(" - ") + 3 : cause.find("] ") + 2);
    reject(fmt::format("this is not JSON ({})", cause));
  }

 private:
  [[nodiscard]] std::size_t position() const { return text_.size() - unread_.size(); }
  [[nodiscard]] std::string_view last(std::size_t size) const { return text_.substr(position() - size, size); }

  [[noreturn]] void reject(const std::string& problem) const {
    refuse("{}: {}", place_in(text_, last(std::min<std::size_t>(position(), 1)), first_line_), problem);
  }

  // The parser has read one byte past a number, unless the text ends there.
  bool number() {
    const std::size_t end = position() - (is_digit(text_[position() - 1]) ? 0 : 1);
    std::size_t start = end;
    while (start != 0 && (is_digit(text_[start - 1]) || std::string_view("+-.eE").contains(text_[start - 1]))) --start;
    return report(JsonKind::number, text_.substr(start, end - start));
  }

  bool open(JsonKind kind) {
    if (event_.depth == max_json_depth) reject(fmt::format("JSON may be nested at most {} deep", max_json_depth));
    report(kind, last(1));
    ++event_.depth;
    return true;
  }

  bool close(JsonKind kind) {
    --event_.depth;
    return report(kind, last(1), {}, true);
  }

  bool report(JsonKind kind, std::string_view source, std::string_view value = {}, bool ends = false) {
    const auto offset = static_cast<std::size_t>(source.data() - text_.data());
    event_ = {kind, ends, event_.depth, key_, kind == JsonKind::string ? value : source, source, offset};
    on_event_(event_);
    key_.clear();
    return true;
  }

  std::string_view text_;
  std::string_view unread_;
  const std::function<void(const JsonEvent&)>& on_event_;
  std::size_t first_line_;
  std::string key_;
  JsonEvent event_;
};

}  // namespace

std::size_t read_json_events(std::string_view text, const std::function<void(const JsonEvent&)>& on_event,
                             std::size_t first_line) {
  return JsonListener(text, on_event, first_line).read();
}

const Json* Json::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &Json::key);
  return found == items.end() ? nullptr : &*found;
}

std::optional<std::uint64_t> Json::whole() const {
  return kind == JsonKind::number ? number_in<std::uint64_t>(text) : std::nullopt;
}

Json parse_json(std::string_view text, std::size_t max_values, std::size_t first_line) {
  std::vector<Json> open(1);
  std::size_t values = 0;
  const auto place = [&](std::string_view part) { return place_in(text, part, first_line); };
  const auto on_event = [&](const JsonEvent& event) {
    if (!event.ends) {
      if (++values > max_values) refuse("{}: this JSON may hold at most {} values", place(event.source), max_values);
      open.push_back({event.kind, std::string(event.key), std::string(event.text), event.source, {}});
      if (event.kind == JsonKind::array || event.kind == JsonKind::object) return;
    }
    Json value = std::move(open.back());
    open.pop_back();
    value.source = text.substr(0, event.offset + event.source.size())
                       .substr(static_cast<std::size_t>(value.source.data() - text.data()));
    if (value.kind == JsonKind::object) {
      std::vector<std::string_view> keys;
      keys.reserve(value.items.size());
      for (const Json& member : value.items) keys.push_back(member.key);
      std::ranges::sort(keys);
      const auto twice = std::ranges::adjacent_find(keys);
      if (twice != keys.end()) refuse("{}: this object has {} twice", place(value.source), quote(*twice));
    }
    open.back().items.push_back(std::move(value));
  };
  const std::string_view after = trim(text.substr(read_json_events(text, on_event, first_line)));
  if (!after.empty()) refuse("{}: {} follows the end of the JSON", place(after), quote(after));
  return std::move(open.front().items.front());
}

}  // namespace puzzles
