#include "read/free/moves/table.hpp"

namespace hanoi::read::free {
namespace {

using Type = Name::Type;

constexpr std::size_t longest_heading = 8;  // in tokens, as "Disk moved (1 = smallest)"
// More than any table of moves has. The work on a row grows with their square.
constexpr std::size_t most_columns = 128;
constexpr Kinds blank{Kind::dash, Kind::colon, Kind::tab, Kind::other, Kind::empty};

// A delimiter inside brackets or quotes does not end a cell.
void split_cells(Tokens line, Kind delimiter, std::vector<Tokens>& cells) {
  cells.clear();
  if (line[0].is(Kind::bar)) line = line.from(1);
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Token& token = line[i];
    if (delimiter == Kind::end && !token.is({Kind::peg_noun, Kind::filler})) {
      cells.push_back(line.from(i).first(1));
    } else if (token.kind == delimiter && depth <= 0 && !token.quoted) {
      cells.push_back(line.first(i).from(begin));
      begin = i + 1;
    }
    depth += token.is(Kind::open) ? 1 : token.is(Kind::close) ? -1 : 0;
  }
  if (delimiter != Kind::end) cells.push_back(line.from(begin));
}

Tokens without_aside(Tokens cell) { return cell.first(cell.find(Kind::open, 1)); }

bool is_one_name(Tokens cell) {
  cell = without_aside(cell);
  return cell.count(kinds::unmarked) == 1 && cell.count(Kind::word) <= 1 &&
         !cell.has(kinds::marked);
}

bool may_be_a_move(Tokens cell) {
  return cell.has(Kind::target) ||
         (cell.count(kinds::unmarked) > 1 && cell.count(kinds::unmarked) < 4 &&
          cell.has({Kind::word, Kind::disk}) &&
          !cell.has({Kind::state, Kind::several, Kind::open}));
}

// A note is left out, unless it may be all that the row says of the disk.
void add_remark(Tokens note, std::vector<Token>& moves) {
  const Tokens row(moves);
  if (!note.has(Kind::disk) || row.has(Kind::disk) || row.count(kinds::names) != 2) return;
  moves.emplace_back(note[0]).kind = Kind::open;
  moves.insert(moves.end(), note.begin(), note.end());
  moves.emplace_back(note.back()).kind = Kind::close;
}

// If the cell names no one peg, the move is broken.
Token peg_of(Tokens cell, bool from) {
  const bool one_name = is_one_name(cell);
  Token token = cell[one_name ? cell.find(kinds::unmarked) : 0];
  token.kind = one_name ? (from ? Kind::source : Kind::target) : (from ? Kind::from : Kind::to);
  token.spelled = true;
  return token;
}

}  // namespace

Table::Column Table::column_of(Tokens cell) {
  cell = without_aside(cell);
  if (cell.count(Kind::word) > 2) return {Role::unknown};  // "Which call it belongs to"
  const Token& name = cell[cell.find(kinds::unmarked)];
  const auto is_role = [&](int role) { return name.type == Type::role && name.value == role; };
  const bool from = cell.has(Kind::from) || is_role(0);
  const bool to = cell.has({Kind::to, Kind::arrow, Kind::target}) || is_role(2);
  if (from && to) return {Role::move};
  if (name.is(kinds::unmarked) && !name.is(Kind::disk)) {
    return {from ? Role::from : to ? Role::to : Role::stack, name.name()};
  }
  if (from || to) return {from ? Role::from : Role::to};
  if (cell.has(Kind::rest))
    return {Role::stack, cell[cell.find(Kind::rest)].name()};  // "Disks on C"
  if (cell.has({Kind::disk_noun, Kind::several})) return {Role::disk};
  if (cell.has({Kind::step_noun, Kind::comment})) return {Role::step};
  if (cell.has(Kind::verb)) return {Role::move};
  return {cell.has(Kind::position) ? Role::stack : Role::unknown};
}

std::ptrdiff_t Table::count(Role role) const {
  return std::count_if(columns_.begin(), columns_.end(),
                       [&](const Column& column) { return column.role == role; });
}

std::optional<Table> Table::from_header(Tokens line, bool underlined, const Setting& setting) {
  if (line[0].is({Kind::number, Kind::step}) || line[line.skip(Kind::comment)].is(Kind::open) ||
      line.has(Kind::source) || (line.has(Kind::disk) && line.has(Kind::target)))
    return {};
  Table table;
  table.setting_ = &setting;
  for (const Kind delimiter : {Kind::comma, Kind::semicolon, Kind::tab, Kind::bar}) {
    if (line.has(delimiter)) table.delimiter_ = delimiter;
  }
  const bool spaced = table.delimiter_ == Kind::end;
  if (spaced && line.has({Kind::word, Kind::target, Kind::colon, Kind::stop})) return {};
  split_cells(line, table.delimiter_, table.cells_);
  if (line.back().is(Kind::bar)) table.cells_.pop_back();
  const std::vector<Tokens>& cells = table.cells_;
  if (cells.size() > most_columns) return {};
  for (const Tokens cell : cells) {
    if (!underlined && (cell.size() > longest_heading || cell[0].is(Kind::number))) return {};
    Column& column = table.columns_.emplace_back(column_of(cell));
    column.begins = table.columns_.size() > 2 && cell.size() == cells[0].size() &&
                    cell.size() > 0 && cell[0].kind == cells[0][0].kind &&
                    cell.back().name() == cells[0].back().name();
  }
  if (underlined) table.complete_pegs();
  const bool has_moves =
      table.count(Role::to) > 0 && table.count(Role::from) + table.count(Role::disk) > 0;
  const bool titled = !spaced && !line.has({kinds::unmarked, Kind::stop, Kind::colon}) &&
                      table.count(Role::move) > 0 && table.count(Role::step) > 0;
  const bool log =
      !spaced && table.count(Role::step) == 1 && table.count(Role::stack) == setting.pegs();
  if (!(underlined && table.delimiter_ == Kind::bar) && !titled && !log &&
      !(has_moves && (table.count(Role::from) > 0 || !line.has(kinds::unmarked)))) {
    return std::nullopt;
  }
  table.settle_columns();
  // A table of something else, such as the moves that each number of disks takes.
  if (!has_moves && line.has(Kind::several) && table.count(Role::stack) == 0 && cells.size() <= 4 &&
      table.count(Role::step) == 0) {
    for (Column& column : table.columns_) column.role = Role::note;
  }
  return table;
}

// In "De | Hasta" or "Z | Na", one of "from" and "to" is known only by the other.
void Table::complete_pegs() {
  if (count(Role::to) + count(Role::from) != 1 || count(Role::stack) > 1) return;
  const auto is_open = [](const Column& column) {
    return column.role == Role::unknown || column.role == Role::stack;
  };
  for (std::size_t i = 1; i < columns_.size(); ++i) {
    Column& left = columns_[i - 1];
    Column& right = columns_[i];
    const bool after_disk = i > 1 && columns_[i - 2].role == Role::disk;
    if (left.role == Role::from && is_open(right)) {
      right = {Role::to};
    } else if (right.role == Role::to && is_open(left) && (after_disk || left.peg)) {
      left = {Role::from};
    }
  }
}

void Table::settle_columns() {
  const auto named = std::count_if(columns_.begin(), columns_.end(),
                                   [](const Column& column) { return bool(column.peg); });
  const bool roles_are_stacks = named == setting_->pegs() && count(Role::stack) > 0;
  for (Column& column : columns_) {
    if (column.peg && roles_are_stacks) column.role = Role::stack;
  }
  const bool all_stacks = count(Role::stack) == setting_->pegs();
  const bool has_pegs = count(Role::from) > 0 && count(Role::to) > 0;
  // "Z" is Polish for "from".
  const bool only_a_letter = count(Role::stack) == 1 && count(Role::to) + count(Role::move) == 0;
  // The only column of unknown name, or the one before the pegs, may hold the disk, and the first
  // the step.
  const bool first_is_step = count(Role::step) == 0 && columns_[0].role == Role::unknown;
  const bool may_hold_disk =
      count(Role::disk) == 0 && count(Role::unknown) == (first_is_step ? 2 : 1);
  for (Column& column : columns_) {
    const bool before_pegs =
        count(Role::disk) == 0 && &column != &columns_.back() && (&column + 1)->role == Role::from;
    if (column.role == Role::move && has_pegs) column.role = Role::step;
    if (column.role == Role::stack && only_a_letter) column.role = Role::unknown;
    if ((column.role == Role::stack && !all_stacks) ||
        (column.role == Role::unknown && has_pegs && !may_hold_disk && !before_pegs &&
         !(first_is_step && &column == columns_.data() && count(Role::unknown) <= 2))) {
      column.role = Role::note;
    }
  }
}

// Between bars anything is a row. With commas or spaces, prose must not be taken for one.
bool Table::is_row(Tokens line) const {
  // A table on its side has its headings down the first column.
  if (cells_.size() > 2 && cells_[0].size() == 1 && cells_[0][0].is({Kind::from, Kind::to}))
    return false;
  if (delimiter_ == Kind::bar) return cells_.size() > 1;
  if (delimiter_ == Kind::end)
    return cells_.size() == columns_.size() && line.only(kinds::unmarked);
  return cells_.size() > 1 && (cells_[0].size() == 0 || is_one_name(cells_[0])) &&
         !cells_[0].has({Kind::word, Kind::open, Kind::verb});
}

// A column of unknown name holds the move if no other does: "Move" may head only its number.
bool Table::may_hold_the_move(std::size_t column, Tokens so_far) const {
  const auto is_move = [](const Column& other) { return other.role == Role::move; };
  return !so_far.has({Kind::target, Kind::letters}) && so_far.count(kinds::names) < 3 &&
         count(Role::to) == 0 &&
         std::none_of(columns_.begin() + static_cast<std::ptrdiff_t>(column), columns_.end(),
                      is_move);
}

void Table::rewrite_cell(std::size_t column, Tokens cell, std::vector<Token>& moves) const {
  const Role role = columns_[column].role;
  const bool one_name = is_one_name(cell);
  const std::size_t name = cell.find(kinds::unmarked);
  if (cell[0].is({Kind::position, Kind::dots}) || (role == Role::step && cell.has(Kind::step))) {
    moves.push_back(cell[0]);
  } else if (cell.only(blank)) {
    return;
  } else if (role == Role::step || (role == Role::move && cell.only(Kind::number))) {
    if (cell.size() == 1 && cell[0].is(Kind::number)) moves.emplace_back(cell[0]).kind = Kind::step;
    if (cell.size() == 3 && cell[1].is(Kind::dash))
      moves.emplace_back(cell[0]).kind = Kind::several;
  } else if (role == Role::from || role == Role::to) {
    moves.push_back(peg_of(cell, role == Role::from));
  } else if (role == Role::disk && (one_name || cell.only(Kind::word))) {
    const Tokens named = cell.from(one_name ? name : 0);
    moves.insert(moves.end(), named.begin(), named.end());
    moves[moves.size() - named.size()].kind = Kind::disk;
  } else if (role == Role::unknown
                 ? one_name || (may_be_a_move(cell) && may_hold_the_move(column, moves))
                 : role != Role::note) {
    moves.insert(moves.end(), cell.begin(), cell.end());
    moves.emplace_back(cell.back()).kind = Kind::bar;
  } else {
    add_remark(cell, moves);
  }
}

bool Table::rewrite(Tokens line, std::string_view text, std::vector<Token>& moves,
                    std::vector<Shown>& shown) const {
  split_cells(line, delimiter_, cells_);
  if (!is_row(line)) return false;
  moves.clear();
  // "Total" in the place of a step's number.
  if (columns_[0].role == Role::step && cells_[0].has(Kind::word) &&
      !cells_[0].has(kinds::unmarked) && !line.has(Kind::target))
    return true;
  Shown stacks;
  std::size_t skipped = 0;  // the columns that one folded position fills
  for (std::size_t i = 0; i < cells_.size() && i + skipped < columns_.size(); ++i) {
    const Column& column = columns_[i + skipped];
    const Tokens cell = cells_[i];
    if (column.begins) moves.emplace_back(cell[0]).kind = Kind::newline;
    if (column.role != Role::stack || cell.has(Kind::position)) {
      rewrite_cell(i + skipped, cell, moves);
      skipped += column.role == Role::stack ? static_cast<std::size_t>(setting_->pegs() - 1) : 0;
    } else {
      stacks.add_stack(column.peg, cell, text, setting_->disks());
    }
  }
  if (!stacks.disks.empty()) {
    Token& position = moves.emplace_back(line.back());
    position.kind = Kind::position;
    position.value = static_cast<std::int32_t>(shown.size());
    shown.push_back(std::move(stacks));
  }
  return true;
}

}  // namespace hanoi::read::free
