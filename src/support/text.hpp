// Users' text, made safe to write.
#pragma once

#include "support/characters.hpp"
#include "support/lines.hpp"

namespace puzzles {

/// Safe for a terminal: control characters and malformed bytes become \xNN.
std::string printable(std::string_view text);
/// For a message: printable, shortened and in quotes.
std::string quote(std::string_view text);
/// A JSON string, with its quotes.
std::string json_string(std::string_view text);
/// Safe as XML content or in an attribute.
std::string xml_text(std::string_view text);

}  // namespace puzzles
