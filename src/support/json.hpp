// Reads JSON, as events or as a tree. Only json.cpp includes nlohmann-json, which is slow to compile.
//
// Both ways take // and /* */ comments, and throw an Error such as "line 2, column 7: this is not JSON (...)", to which
// the caller adds the file's name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzles {

enum class JsonKind { null, boolean, number, string, array, object };

inline constexpr unsigned max_json_depth = 64;

/// A value, or the start or end of an array or object. The views `key` and `text` last only for the call.
struct JsonEvent {
  JsonKind kind = JsonKind::null;
  bool ends = false;        ///< The closing bracket of an array or object.
  unsigned depth = 0;       ///< How many arrays and objects lie around the value.
  std::string_view key;     ///< Its name, if it is an object's member. Empty when `ends`.
  std::string_view text;    ///< A string's characters, with the escapes undone. Otherwise the same as `source`.
  std::string_view source;  ///< Its bytes in the document: a string's include the quotes, and a bracket is one byte.
  std::size_t offset = 0;   ///< Of `source`, from the document's start.
};

/// Reports the value that the text starts with, in order and in constant memory beyond its longest token, and returns
/// the offset of its end. Text may follow. `on_event` may throw to stop. Messages count lines from `first_line`.
std::size_t read_json_events(std::string_view text, const std::function<void(const JsonEvent&)>& on_event,
                             std::size_t first_line = 1);

/// A value of a small document. `source` is a view into the document.
struct Json {
  JsonKind kind = JsonKind::null;
  std::string key;          ///< Its name, if it is an object's member.
  std::string text;         ///< A string's characters, or a number, `true`, `false` or `null` as written.
  std::string_view source;  ///< All of its bytes.
  std::vector<Json> items;  ///< An array's values or an object's members, in order.

  /// The member of that name, or null.
  [[nodiscard]] const Json* find(std::string_view name) const;
  /// The value, if it is a number without sign, fraction or exponent that fits.
  [[nodiscard]] std::optional<std::uint64_t> whole() const;
};

/// Reads a text that is one value. Refuses a key that an object repeats, and more than `max_values` values, which take
/// about 128 bytes each.
Json parse_json(std::string_view text, std::size_t max_values = std::size_t{1} << 18, std::size_t first_line = 1);

}  // namespace puzzles
