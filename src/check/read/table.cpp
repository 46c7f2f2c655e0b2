#include "check/read/table.hpp"

#include <algorithm>

namespace hanoi::read {
namespace {

// With spaces for a delimiter, "From Peg" and "Peg 1" are one cell each.
bool starts_cell(Tokens line, std::size_t i) {
  return i > 0 && !line[i].joined && !(line[i - 1].is(Word::peg) && name_of(line[i])) &&
         !(line[i - 1].is(Word::disk) && line[i].is(Kind::number)) &&
         !(line[i].is(Word::peg) && !name_of(line[i + 1]));
}

// A delimiter inside brackets, as in a column of stacks, does not end a cell.
std::vector<Tokens> cells_of(Tokens line, Kind delimiter) {
  if (delimiter == Kind::bar && line.back().is(Kind::semicolon))
    line = line.first(line.size() - 1);  // LaTeX
  std::vector<Tokens> cells;
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool spaces = delimiter == Kind::end;
    if (depth <= 0 && (spaces ? starts_cell(line, i) : line[i].is(delimiter) && !line[i].quoted)) {
      cells.push_back(line.first(i).from(begin));
      begin = spaces ? i : i + 1;
    }
    depth += line[i].is(Kind::open) ? 1 : line[i].is(Kind::close) ? -1 : 0;
  }
  cells.push_back(line.from(begin));
  return cells;
}

bool is_blank(Tokens cell) {
  return cell.all([](const Token& t) {
    return t.is(Kind::dash) || t.is(Kind::colon) || t.is(Kind::tab) || t.is(Kind::other);
  });
}

// "peg0", "Rod A" or "A".
bool names_a_peg(Tokens cell) {
  return cell[0].is(Word::peg) ? cell.size() == 2 && name_of(cell[1])
                               : cell.size() == 1 && cell[0].is(Kind::letter);
}

// The last "Move", "Action" or "From → To", if all cells are as short as a header's.
std::optional<std::size_t> find_move_column(const std::vector<Tokens>& cells) {
  std::optional<std::size_t> column;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Tokens cell = cells[i];
    if (cell.size() > 3) return std::nullopt;
    const bool named =
        cell.size() == 1 && (cell[0].is(Word::move) || cell[0].hash == hash_of("action"));
    if (named || (cell[0].is(Word::from) && cell.back().is(Word::to))) column = i;
  }
  return column;
}

std::vector<Disk> numbers_in(Tokens cell) {
  std::vector<Disk> numbers;
  for (const Token& token : cell) {
    if (token.is(Kind::number)) numbers.push_back(token.value);
  }
  return numbers;
}

}  // namespace

std::optional<Table> Table::from_header(Tokens line, Board board) {
  if (line[0].is(Kind::number)) return std::nullopt;
  for (const Kind delimiter : {Kind::bar, Kind::tab, Kind::semicolon, Kind::comma, Kind::end}) {
    const std::vector<Tokens> cells = cells_of(line, delimiter);
    if (cells.size() < 2) continue;
    Table table;
    table.delimiter_ = delimiter;
    table.framed_ = line[0].is(Kind::bar);
    table.board_ = board;
    if (!table.name_columns(cells)) return std::nullopt;
    // A table of something else, such as the moves for each number of disks.
    if (delimiter == Kind::bar && !table.has(Role::from) && line.has(Word::many) &&
        !line.has(is_value)) {
      table.roles_.clear();
      return table;
    }
    if (table.has(Role::from) && table.has(Role::to) &&
        (!table.has(Role::none) || delimiter != Kind::end))
      return table;
    if (delimiter == Kind::end || line.has(is_value)) return std::nullopt;
    table.move_column_ = find_move_column(cells);
    return table.move_column_ ? std::optional(table) : std::nullopt;
  }
  return std::nullopt;
}

bool Table::has(Role role) const { return std::count(roles_.begin(), roles_.end(), role) > 0; }

// False if the cells are not the header of a table of moves.
bool Table::name_columns(const std::vector<Tokens>& cells) {
  const auto is_peg = [](const Token& t) {
    return t.is(Kind::letter) || t.is(Word::side) || t.is(Kind::label);
  };
  for (const Tokens cell : cells) {
    Role role = role_of(cell);
    if (has(role)) role = Role::none;
    // "from A" is a part of a sentence, and Source | Auxiliary | Destination are stacks.
    if (role >= Role::from && cell.has(is_peg) && cell.size() <= 3 && !cell[1].is(Kind::open))
      return false;
    if (cell[0].is(Word::role) && cell[0].value == 1 && !has(Role::to)) return false;
    if (role == Role::none && names_a_peg(cell)) stack_columns_.push_back(roles_.size());
    roles_.push_back(role);
  }
  return true;
}

std::optional<Table::Row> Table::read(Tokens line) const {
  std::vector<Tokens> cells = cells_of(line, delimiter_);
  if (cells.size() < 2 || move_column_) return std::nullopt;
  if (roles_.empty())
    return line.has(is_link) || !line.has(is_value) ? std::nullopt : std::optional(Row());
  if (framed_ && !line[0].is(Kind::bar)) cells.insert(cells.begin(), Tokens());
  const std::size_t written = cells.size();
  cells.resize(std::max(written, roles_.size()));

  Item item = Item::at(line, Item::Type::move, Shape::row);
  int values = 0;
  bool blank = true;
  for (std::size_t i = 0; i < roles_.size(); ++i) {
    const Tokens cell = cells[i];
    if (roles_[i] == Role::none) continue;
    if (cell[0].is(Kind::ellipsis))
      return Row{Item::at(line, Item::Type::ellipsis, Shape::row), {}};
    set_field(item, roles_[i], cell);
    values += cell.size() <= 2 && (name_of(cell.back()) || cell.back().is(Kind::fraction)) ? 1 : 0;
    blank = blank && (roles_[i] < Role::from || is_blank(cell));
  }
  const bool broken = item.type == Item::Type::broken;
  const bool start = item.numbered() && item.prefix == 0 && broken;
  const bool rule = blank && written >= roles_.size() && !item.numbered() &&
                    (item.disk == Item::no_disk || !name_of(cells[0].back()));
  if (start || rule) return Row{};
  cells.resize(written);
  if (broken && is_prose(cells, values)) return std::nullopt;
  return Row{item, stacks_in(cells)};
}

std::int32_t Table::disk_after_move(Tokens line) const {
  if (!move_column_) return Item::no_disk;
  const std::vector<Tokens> cells = cells_of(line, delimiter_);
  Item item;
  for (std::size_t i = *move_column_; i < roles_.size() && cells.size() == roles_.size(); ++i) {
    if (roles_[i] == Role::disk) set_field(item, Role::disk, cells[i]);
  }
  return item.disk;
}

// Prose has commas and spaces too, but does not begin with a value.
bool Table::is_prose(const std::vector<Tokens>& cells, int values) const {
  const bool begins_with_value = cells[0].size() == 1 && name_of(cells[0][0]);
  return values == 0 || (values == 1 && !framed_ && !begins_with_value) ||
         (delimiter_ == Kind::end && cells.size() > roles_.size());
}

// A column for each peg, or all of them in one cell.
std::optional<Stacks> Table::stacks_in(const std::vector<Tokens>& cells) const {
  if (std::ssize(stack_columns_) == board_.pegs && cells.size() > stack_columns_.back()) {
    Stacks stacks;
    for (const std::size_t column : stack_columns_) stacks.push_back(numbers_in(cells[column]));
    return stacks;
  }
  for (const Tokens cell : cells) {
    if (!cell[0].is(Kind::open)) continue;
    if (auto stacks = read_stacks(cell, board_)) return std::move(stacks->value);
  }
  return std::nullopt;
}

}  // namespace hanoi::read
