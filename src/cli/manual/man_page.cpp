#include "cli/manual/manual.hpp"

namespace puzzles::cli {
namespace {

constexpr std::string_view page = R"(.TH PUZZLES 1 "" "puzzles {version}" "User Commands"
.nh
.ad l
.SH NAME
puzzles \- solve N-Queens, the Josephus problem and mazes
.SH SYNOPSIS
.nf
{synopsis}\fBpuzzles \-\-version\fR
.fi
.SH DESCRIPTION
Standard output holds the answer and nothing else.
Summaries, progress and errors go to standard error.
.PP
Numbers are decimal: 010 is ten, and 1e6 and 1_000_000 are a million.
Squares and cells are ROW,COL from 0; Josephus seats count from 1. \-\-base sets both.
A FILE of \- is standard input.
.SH COMMANDS
{commands}.SH COMMON OPTIONS
{common}.SH EXIT STATUS
.TP
.B 0
An answer. A count of 0 is one.
.TP
.B 1
No solution, no path, or a failed check.
.TP
.B 2
Bad usage or input.
.TP
.B 3
The system failed: output could not be written, or memory ran out.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set and not empty, turns colour off.
.SH EXAMPLES
{examples}.SH SEE ALSO
The full manual is installed in share/doc/puzzles,
under the same prefix as this page.
)";

// Text that roff prints as it stands, so that a command can be copied from the page.
std::string roff(std::string_view text) {
  std::string result = text.starts_with('.') ? "\\&" : "";
  for (const char symbol : text) {
    switch (symbol) {
      case '\\': result += "\\e"; break;
      case '-': result += "\\-"; break;
      case '\'': result += "\\(aq"; break;
      case '^': result += "\\(ha"; break;
      default: result += symbol;
    }
  }
  return result;
}

std::string heading(const Option& option) {
  if (option.is_positional()) return fmt::format("\\fI{}\\fR", roff(option.name));
  std::string text = option.alias.empty() ? "" : fmt::format("\\fB{}\\fR, ", roff(option.alias));
  text += fmt::format("\\fB{}\\fR", roff(option.name));
  if (!option.value.empty()) text += fmt::format(" \\fI{}\\fR", roff(option.value));
  return option.arity == Arity::several ? text + "..." : text;
}

std::string describe(const Option& option) { return fmt::format(".TP\n{}\n{}\n", heading(option), roff(option.help)); }

}  // namespace

std::string man_page(std::span<const Command> commands) {
  std::string synopses, sections, examples, shared;
  for (const Command& command : commands) {
    synopses += fmt::format("\\fB{}\\fR\n", synopsis(command));
    sections += fmt::format(".SS puzzles {}\n{}\n", command.name, roff(command.summary));
    for (const Group& group : command.groups) {
      sections += fmt::format(".PP\n{}:\n", group.title);
      for (const Option& option : group.options) sections += describe(option);
    }
    for (const Example& example : command.examples) {
      examples += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(example.line), roff(example.meaning));
    }
  }
  for (const Option& option : common::group().options) shared += describe(option);
  return fmt::format(fmt::runtime(page), fmt::arg("version", version()), fmt::arg("synopsis", synopses),
                     fmt::arg("commands", sections), fmt::arg("common", shared), fmt::arg("examples", examples));
}

}  // namespace puzzles::cli
