// Distances as text. Printing them can cost more than finding them, so threads share it, and walls, which lie at
// random among the numbers, take no branch of their own.
#include <algorithm>
#include <charconv>
#include <cstring>

#include "maze/field/field.hpp"
#include "maze/field/reply.hpp"
#include "support/pipeline.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {
namespace {

class TableText {
 public:
  /// The most that one cell takes: 19 digits, and the end of a row.
  static constexpr std::size_t cell_bytes = 24;

  TableText(const Field& field, bool json) : field_(field), json_(json), quads_(quad_count) {
    for (u32 value = 0; value < quad_count; ++value) {
      quads_[value] = value / 1000 | value / 100 % 10 << 8 | value / 10 % 10 << 16 | value % 10 << 24;
    }
  }

  /// Writes `count` cells from the one with that place in reading order, and returns the end.
  char* put_cells(u64 first, u64 count, char* out) const {
    Cell cell{static_cast<u32>(first / field_.cols()), static_cast<u32>(first % field_.cols())};
    for (; count != 0; cell = {cell.row + 1, 0}) {
      const auto taken = static_cast<u32>(std::min<u64>(count, field_.cols() - cell.col));
      if (json_ && cell.col == 0) *out++ = '[';
      out = put_stretch(field_.slot(cell), taken, out);
      count -= taken;
      if (cell.col + taken != field_.cols()) break;
      out[-1] = json_ ? ']' : '\n';
      if (json_ && cell.row + 1 != field_.rows()) *out++ = ',';
    }
    return out;
  }

 private:
  static_assert(std::endian::native == std::endian::little, "the first character is the low byte");
  static constexpr u32 quad_count = 10'000;
  static constexpr u64 zeros = 0x3030303030303030;

  /// Puts a separator after each cell.
  char* put_stretch(u32 first, u32 count, char* out) const {
    constexpr u64 null = u64{'n'} << 32 | u64{'u'} << 40 | u64{'l'} << 48 | u64{'l'} << 56;
    constexpr u64 null_digits = null ^ zeros >> 32 << 32;
    // By the top two bits of a word: what stands for its eight digits, as they are before `zeros` makes them text.
    const u64 stand_ins[]{0, json_ ? null_digits : u64{'#' ^ '0'} << 56, 0, json_ ? null_digits : u64{'-' ^ '0'} << 56};
    const char separator = json_ ? ',' : ' ';
    const u32* const words = field_.words();
    const u32* const quads = quads_.data();
    const u32 longest = field_.is_short() ? quad_count * quad_count : 0;
    for (u32 slot = first; slot != first + count; ++slot) {
      const u32 kind = words[slot] >> Field::low_width;
      const u32 number = words[slot] & ((kind & 1) - 1);
      if (number >= longest && kind == 0) [[unlikely]] {
        out = std::to_chars(out, out + cell_bytes, field_.distance(slot)).ptr;
      } else {
        const u64 digits = quads[number / quad_count] | u64{quads[number % quad_count]} << 32 | stand_ins[kind];
        const unsigned padding = lowest_index(digits | u64{1} << 56) & 56;
        const u64 text = (digits ^ zeros) >> padding;
        std::memcpy(out, &text, sizeof text);
        out += 8 - padding / 8;
      }
      *out++ = separator;
    }
    return out;
  }

  const Field& field_;
  bool json_;
  std::vector<u32> quads_;  // The four digits of each number, a byte each
};

}  // namespace

void write_table(const Field& field, Format format, const Sink& sink, const Execution& execution) {
  struct Batch {
    u64 first = 0;
    std::size_t size = 0;  // Of its text
  };
  const u64 cells = u64{field.rows()} * field.cols();
  const u64 batch_cells = std::min<u64>(cells, 1 << 15);
  const auto threads = static_cast<unsigned>(std::min<u64>({cells / batch_cells, thread_count(execution), 8}));
  std::vector<Batch> batches(2 * threads - 1);
  const Pages memory(batches.size() * batch_cells * TableText::cell_bytes);
  const auto text_of = [&](std::size_t slot) { return memory.data() + slot * batch_cells * TableText::cell_bytes; };
  const TableText table(field, format == Format::json);
  u64 next = 0;
  const Stage stages[]{{Stage::Takes::batches_in_order,
                        [&](std::size_t slot, unsigned /*thread*/) {
                          batches[slot].first = next;
                          return (next += batch_cells) < cells;
                        }},
                       {Stage::Takes::any_batch,
                        [&](std::size_t slot, unsigned /*thread*/) {
                          auto& [first, size] = batches[slot];
                          char* const end = table.put_cells(first, std::min(batch_cells, cells - first), text_of(slot));
                          size = static_cast<std::size_t>(end - text_of(slot));
                          return true;
                        }},
                       {Stage::Takes::batches_in_order, [&](std::size_t slot, unsigned /*thread*/) {
                          sink({text_of(slot), batches[slot].size});
                          return true;
                        }}};
  run_pipeline(stages, batches.size(), threads, Prefer::oldest_batch);
}

}  // namespace puzzles::maze
