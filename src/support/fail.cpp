#include "support/fail.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace puzzles {
namespace {

std::string advice(std::span<const Remedy> remedies, std::string (*spell)(const Setting&)) {
  std::string text;
  for (const Remedy& remedy : remedies) {
    text += text.empty() ? "; use" : &remedy == &remedies.back() ? ", or" : ",";
    for (const Setting& setting : remedy.settings) text += ' ' + spell(setting);
    if (!remedy.when.empty()) text += ' ' + remedy.when;
  }
  return text;
}

std::string as_in_code(const Setting& setting) {
  return setting.value.empty() ? setting.name : fmt::format("{}=\"{}\"", setting.name, setting.value);
}

}  // namespace

Remedy::Remedy(std::string name, std::string value, std::string reason)
    : settings{{std::move(name), std::move(value)}}, when(std::move(reason)) {}

Remedy::Remedy(std::vector<Setting> together, std::string reason)
    : settings(std::move(together)), when(std::move(reason)) {}

Error::Error(Kind kind, const std::string& cause, std::span<const Remedy> remedies)
    : std::runtime_error(cause + advice(remedies, as_in_code)),
      kind_(kind),
      cause_size_(cause.size()),
      remedies_(std::make_shared<const std::vector<Remedy>>(remedies.begin(), remedies.end())) {}

std::string Error::message(std::string (*spell)(const Setting&)) const { return cause() + advice(remedies(), spell); }

void throw_refusal(std::span<const Remedy> remedies, fmt::string_view cause, fmt::format_args arguments) {
  throw Error(Error::Kind::input, fmt::vformat(cause, arguments), remedies);
}

void fail_errno(std::string_view verb, std::string_view object, Error::Kind kind) {
  const int code = errno;
  throw Error(kind, fmt::format("cannot {} {}: {}", verb, object, std::generic_category().message(code)));
}

void require_format(Format format, std::initializer_list<Format> possible) {
  if (std::ranges::contains(possible, format)) return;
  std::vector<Remedy> remedies;
  for (const Format other : possible) remedies.emplace_back("format", std::string(name(other)));
  refuse(remedies, "this answer cannot be written as {}", name(format));
}

}  // namespace puzzles
