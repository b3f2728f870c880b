#include "maze/read/phrasebook.hpp"

#include <algorithm>
#include <cstring>

namespace puzzles::maze {

std::optional<std::string_view> Phrasebook::decode(std::string_view text, char* to) {
  entries_.resize(std::size_t{1} << slot_bits);
  const Entry* const entries = entries_.data();
  std::size_t count = 0;
  std::size_t bytes = 0;
  const auto add = [&](std::size_t at, std::size_t size) {
    u64 run = 0;
    std::memcpy(&run, text.data() + at, size);
    const Entry& entry = entries[slot_of(run)];
    const Meaning meaning = entry.run == run ? entry.meaning : find_or_learn(run);
    std::memcpy(to + count, &meaning, sizeof meaning);
    count += meaning.count;
    bytes += meaning.bytes;
  };
  std::size_t at = 0;
  for (; at + sizeof(u64) <= text.size(); at += step) add(at, sizeof(u64));
  for (; at < text.size(); at += step) add(at, text.size() - at);
  if (bytes != text.size()) return std::nullopt;
  return std::string_view(to, count);
}

Phrasebook::Meaning Phrasebook::find_or_learn(u64 run) {
  if (learnt_ == entries_.size() / 2) {
    std::ranges::fill(entries_, Entry{});
    learnt_ = 0;
  }
  std::size_t slot = slot_of(run);
  while (entries_[slot].run != run && entries_[slot].run != 0) slot = (slot + 1) % entries_.size();
  if (entries_[slot].run == 0) {
    entries_[slot] = {run, meaning_of(run)};
    ++learnt_;
  }
  return entries_[slot].meaning;
}

Phrasebook::Meaning Phrasebook::meaning_of(u64 run) {
  const auto text = std::bit_cast<std::array<char, sizeof run>>(run);
  Meaning meaning{};
  for (std::size_t at = 0; at < step && text[at] != 0; ++at) {
    const Symbols::Character character = symbols_.character(&text[at]);
    if (character.columns == 0 || symbols_.text(character.code) != std::string_view(&text[at], character.size))
      continue;
    const unsigned columns = wide_twice_ ? character.columns : 1;
    std::fill_n(&meaning.symbols[meaning.count], columns, character.code);
    meaning.count += columns;
    meaning.bytes += character.size;
  }
  return meaning;
}

}  // namespace puzzles::maze
