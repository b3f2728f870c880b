#include "josephus/headings.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "support/fields.hpp"
#include "support/text.hpp"

namespace puzzles::josephus {
namespace {

// How surely a text is a heading.
enum class Cue {
  none,
  filler,  // Only a part of one: "first", "id"
  hint,    // It could be, but it could be somebody's name too
  role,    // "Student", which a lower row may have as a value
  group,   // "Students"
  name,    // "Name"
};

// All folded. A word that is also a personal name belongs among the hints.
constexpr std::array<std::pair<Cue, std::string_view>, 5> vocabulary{{
    {Cue::name,
     "name names surname fname lname nickname namen nom noms prénom prenom prénoms nombre nombres apellido apellidos "
     "nome nomes nominativo cognome sobrenome naam navn namn imię imie nazwisko jméno jmeno příjmení név prenume "
     "nafn isim i̇sim soyad soyadı ad_soyad adı_soyadı nama_lengkap nama_siswa "
     "ф.и.о имя имена фамилия фио ім'я прізвище піб όνομα ονοματεπώνυμο اسم الاسم الإسم שם "
     "नाम নাম ชื่อ 姓名 名字 名称 名稱 人名 名单 名單 昵称 氏名 名前 名簿 이름 성명 명단 họ_và_tên họ_tên"},
    {Cue::group,
     "people persons players participants students members employees attendees pupils users guests candidates roster "
     "children kids friends "
     "personen teilnehmer spieler schüler mitarbeiter studenten élèves étudiants joueurs personnes participantes "
     "alumnos alunos estudiantes estudantes jugadores jogadores partecipanti studenti giocatori deelnemers uczestnicy "
     "участники студенты ученики игроки сотрудники 参加者 参与者 人员 참가자"},
    {Cue::role,
     "student player participant member employee attendee pupil user candidate contestant customer élève étudiant "
     "joueur participante alumno aluno estudiante estudante jugador jogador studente leerling участник студент ученик "
     "игрок сотрудник 学生 學生 同学 成员 员工 选手 玩家 生徒 メンバー 학생"},
    {Cue::hint,
     "nomi nama nimi nume meno adı tên نام 姓 名 person who guest team class list group draw order table sheet report "
     "export column email seat child title liste lista список группа класс 小组 班级 抽签"},
    {Cue::filler,
     "first last full given family middle display preferred legal nick screen of the and our all s id no nr number "
     "vor nach familien der und voor achter for etter för efter de del des du la y e et famille complet completo "
     "lengkap i и полное 的 お"},
}};

struct Word {
  std::string text;
  Cue cue;
};

// The known words that start with this byte.
std::span<const Word> words_from(char first) {
  static const auto by_first_byte = [] {
    std::array<std::vector<Word>, 256> words;
    for (const auto& [cue, list] : vocabulary) {
      for (const std::string_view entry : split_fields(list, blanks)) {
        Word& word = words[static_cast<unsigned char>(entry[0])].emplace_back(std::string(entry), cue);
        std::ranges::replace(word.text, '_', ' ');
      }
    }
    return words;
  }();
  return by_first_byte[static_cast<unsigned char>(first)];
}

// Whether no letter stands at this place, which may be one past either end.
bool is_gap(std::string_view text, std::size_t at) {
  return at >= text.size() || std::string_view(" \t_-.,:/&()[]*`'#").contains(text[at]);
}

// The strongest cue in a text that is made of known words alone, run together or not: "studentName", "学生姓名".
Cue cue_of_whole(std::string_view text) {
  constexpr std::size_t longest = 64;
  if (text.size() > longest) return Cue::none;
  std::array<Cue, longest + 1> up_to{Cue::filler};
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (up_to[at] == Cue::none) continue;
    const auto reach = [&](std::size_t size, Cue cue) {
      up_to[at + size] = std::max({up_to[at + size], up_to[at], cue});
    };
    if (is_gap(text, at)) reach(1, Cue::filler);
    for (const Word& word : words_from(text[at])) {
      if (word.text.size() > 1 && (at + 1 == text.size() || word.text[1] != text[at + 1])) continue;  // Most fail here.
      // A letter or two beside a short word could spell a name, such as Nomy.
      const bool fits = word.text.size() > 2 || at > 4 || (is_gap(text, at - 1) && is_gap(text, at + word.text.size()));
      if (fits && text.substr(at).starts_with(word.text)) reach(word.text.size(), word.cue);
    }
  }
  return up_to[text.size()];
}

// A known word among unknown ones, as in "Class 3B" or "三班名单", is a hint.
Cue cue_of(std::string_view cell) {
  const std::string text = folded(cell.substr(0, 256));
  if (const Cue whole = cue_of_whole(text); whole > Cue::filler) return whole;
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (const Word& word : words_from(text[at])) {
      if (word.cue == Cue::filler || word.text.size() < 4 || !std::string_view(text).substr(at).starts_with(word.text))
        continue;
      const bool unspaced = display_width(word.text) * 3 == word.text.size() * 2;  // Chinese, Japanese, Korean
      if (unspaced || (is_gap(text, at - 1) && is_gap(text, at + word.text.size()))) return Cue::hint;
    }
  }
  return Cue::none;
}

Cue cue_of(const NameRow& row) {
  Cue cue = Cue::none;
  for (const std::string_view cell : row.cells) cue = std::max(cue, cue_of(cell));
  return cue;
}

enum class Shape { empty, text, bullet, number, code, address };

Shape shape_of(const NameRow& row, std::size_t column) {
  const std::string_view cell = column < row.cells.size() ? row.cells[column] : "";
  if (cell.empty()) return Shape::empty;
  if (cell.contains('@')) return Shape::address;
  if (cell.starts_with("- ") || cell.starts_with("* ") || cell.starts_with("•")) return Shape::bullet;
  bool is_coded = cell.contains('_');
  bool has_letter = false;
  for (std::string_view rest = cell; !rest.empty();) {
    const CharacterClass kind = class_of(take_character(rest));
    is_coded = is_coded || kind == CharacterClass::digit;
    has_letter = has_letter || kind == CharacterClass::letter;
  }
  return !is_coded ? Shape::text : has_letter ? Shape::code : Shape::number;
}

struct Likeness {
  bool differs = false;  // In some column, the rows below are of one shape and the first is of another.
  bool agrees = false;   // In some column, it has a value of theirs, or a number or address as they do.
};

Likeness compare_first(std::span<const NameRow> rows) {
  constexpr std::size_t most_columns = 64;
  const std::span<const NameRow> below = rows.subspan(1);
  Likeness likeness;
  for (std::size_t column = 0; column < std::min(below[0].cells.size(), most_columns); ++column) {
    const Shape own = shape_of(rows[0], column);
    std::size_t alike = 0;
    std::size_t like_second = 0;
    for (const NameRow& row : below) {
      const Shape shape = shape_of(row, column);
      alike += shape == own ? 1 : 0;
      like_second += shape == shape_of(below[0], column) ? 1 : 0;
      if (shape == own && own != Shape::empty) {
        likeness.agrees = likeness.agrees || own != Shape::text || row.cells[column] == rows[0].cells[column];
      }
    }
    likeness.differs = likeness.differs || (alike == 0 && 2 * like_second > below.size());
  }
  return likeness;
}

}  // namespace

bool is_section_heading(const NameRow& row) {
  if (row.cells.back().ends_with(':') || row.cells.back().ends_with("：")) return true;
  const Cue least = row.width() == 1 ? Cue::group : Cue::name;
  return std::ranges::any_of(row.cells, [&](std::string_view cell) {
    return cell.size() < 200 && std::ranges::none_of(cell, is_digit) && cue_of_whole(folded(cell)) >= least;
  });
}

bool is_footer(const NameRow& row) {
  const std::string text = folded(row.text.substr(0, 256));
  const auto starts = [&](std::string_view word) { return trim(text).starts_with(word); };
  const bool counts =
      std::ranges::any_of(split_fields("total count: sum: summe gesamt итого всего 合计 合計 总计 共", blanks),
                          starts) ||
      text.contains(" rows") || text.contains(" row)");
  return counts && std::ranges::any_of(text, is_digit);
}

Opening judge_opening(std::span<const NameRow> rows) {
  if (is_section_heading(rows[0])) return Opening::heading;
  if (rows.size() == 1) return Opening::name;
  // Markdown and SQL rule a table under its heading only.
  if (rows[1].under_rule && rows.size() > 2 && !rows[2].under_rule) return Opening::heading;
  const auto table = std::ranges::find_if(rows, [](const NameRow& row) { return row.width() > 1; });
  const bool table_follows = table != rows.begin() && rows.end() - table > 1 && table[1].width() > 1;
  if (table_follows && cue_of(*table) == Cue::name) return Opening::heading;  // A title above a table's own heading

  const Likeness likeness = compare_first(rows);
  const Cue cue = cue_of(rows[0]);
  const bool cued =
      cue > cue_of(rows[1]) && (rows[0].width() == 1 || !likeness.agrees);  // "Player 1" above "Player 2" is not.
  if (cued && cue >= Cue::role && (rows[0].width() == 1 || likeness.differs)) return Opening::heading;
  const bool set_apart =
      rows[1].line > rows[0].line + 1 && (rows.size() > 2 ? rows[2].line == rows[1].line + 1 : rows[1].under_rule);
  // A table is likely to have a heading, unless its first row is like the rest. "Roe, Ann" is no table.
  const bool tabular = rows[0].width() > (rows[0].text.contains(", ") ? 2 : 1) && !likeness.agrees;
  return cued || set_apart || tabular || (likeness.differs && rows.size() > 2) ? Opening::doubtful : Opening::name;
}

}  // namespace puzzles::josephus
