#include "check/read/scanner.hpp"

#include <algorithm>

#include "check/read/clause.hpp"
#include "check/read/phrase.hpp"
#include "check/read/table.hpp"
#include "check/read/tuple.hpp"

namespace hanoi::read {
namespace {

class Scanner {
 public:
  Scanner(std::string_view text, Board board, const Labels& labels)
      : lexer_(text, board.disks, labels), board_(board), phrases_(board) {}

  Findings run() {
    for (Tokens t = lexer_.ahead(); !t.empty(); t = lexer_.ahead()) {
      lexer_.skip(std::exchange(line_.begins, false) ? begin_line(t) : step(t));
    }
    for (const Bracket& bracket : brackets_) {
      if (bracket.has_moves) findings_.unclosed = bracket.context;
    }
    return std::move(findings_);
  }

 private:
  struct Line {
    bool begins = true;
    bool aside = false;  // a heading or a comment
    bool prose = false;  // words have come before
    bool drawn = false;  // begins as a row of a picture might
    bool at_clause = true;
    bool after_move = false;
    bool after_name = false;  // a bracket here would be a call or an index
    bool after_peg = false;   // a bracket here would be a stack
    Numbering prefix;
    std::int32_t disk = Item::no_disk;  // from a column of its own
  };

  struct Bracket {
    std::uint32_t context;
    bool has_moves = false;
    bool has_tuples = false;
  };

  // Each of these returns how many tokens it has used.

  std::size_t begin_line(Tokens t) {
    const Tokens line = rest_of_line(t);
    if (line.empty()) return 0;
    if (t[0].is(Kind::fence)) {
      // The word after an opening fence names a language.
      const bool opens = fence_ == 0;
      toggle_fence();
      return opens && line.size() == 2 && t[1].is(Kind::word) && t[1].joined ? 2 : 1;
    }
    if (!among_moves()) {
      if (read_table_line(t, line)) return line.size();
    }
    std::size_t i = 0;
    while (t[i].is(Kind::tab) || t[i].is(Kind::dash) || t[i].is(Kind::other) ||
           t[i].is(Kind::bar) || (t[i].is(Kind::arrow) && t[i].size == 1)) {
      ++i;
    }
    if (t[i].is(Word::code) && !t[i].upper) return line.size();
    line_.aside = t[i].is(Kind::semicolon);
    line_.drawn = t[0].is(Kind::bar) || t[0].is(Kind::dot) || t[0].is(Kind::other);
    return i;
  }

  bool read_table_line(Tokens t, Tokens line) {
    if (table_) {
      line_.disk = table_->disk_after_move(line);
      if (auto row = table_->read(line)) {
        if (row->item) add(*row->item, t.from(line.size()));
        if (row->item && row->stacks) show(std::move(*row->stacks), line[0].line);
        return true;
      }
    }
    auto table = line.size() < longest_clause ? Table::from_header(line, board_) : std::nullopt;
    if (!table) return false;
    table_ = std::move(table);
    header_ = ++contexts_;
    return true;
  }

  std::size_t step(Tokens t) {
    const Token& token = t[0];
    if (const auto numbering = line_.at_clause ? read_numbering(t, board_) : std::nullopt) {
      line_.prefix = numbering->value;
      return numbering->size;
    }
    switch (token.kind) {
      case Kind::newline:
        line_ = {};
        return 1;
      case Kind::boundary:
        brackets_.clear();
        table_.reset();
        fence_ = 0;
        answer_ = ++contexts_;
        line_ = {};
        return 1;
      case Kind::fence:
        toggle_fence();
        return 1;
      case Kind::comment:
        line_.aside = line_.at_clause = true;
        return 1;
      case Kind::ellipsis:
        if (!line_.prose || line_.after_move || among_moves()) {
          add(Item::at(t.first(1), Item::Type::ellipsis, Shape::bare), t.from(1));
        }
        return 1;
      case Kind::close:
        if (!brackets_.empty() && !(line_.aside && token.value == '(')) brackets_.pop_back();
        return 1;
      case Kind::comma:
      case Kind::semicolon:
      case Kind::dot:
      case Kind::question:
        line_.at_clause = true;
        line_.after_name = line_.after_peg = false;
        if (token.is(Kind::dot)) line_.prose = false;
        return 1;
      default:
        return token.is(Kind::open) && (among_tuples() || !is_gloss(t)) ? read_bracket(t)
                                                                        : read_clause(t);
    }
  }

  [[nodiscard]] bool among_moves() const {
    return !brackets_.empty() && brackets_.back().has_moves;
  }
  [[nodiscard]] bool among_tuples() const {
    return !brackets_.empty() && brackets_.back().has_tuples;
  }

  std::size_t read_bracket(Tokens t) {
    const bool stack = std::exchange(line_.after_peg, false) && !among_tuples();
    if (std::exchange(line_.after_name, false) && t[0].joined) return call_size(t);
    const std::size_t size = leaf_size(t);
    if (auto stacks = among_tuples() && size > 0 ? std::nullopt : read_stacks(t, board_)) {
      show(std::move(stacks->value), t[0].line);
      return stacks->size;
    }
    auto found = read_object(t);
    if (!found && size > 0) {
      if (stack) return size;
      found = read_leaf(t, size);
    }
    if (!found && !line_.aside)
      found = read_broken_tuple(t, {!brackets_.empty(), among_tuples(), line_.prose});
    if (found) {
      add(found->value, t.from(found->size));
      return found->size;
    }
    if (size > 0 && size <= 3) return size;  // a citation, or a stack of one disk
    enter_bracket(t);
    return 1;
  }

  [[nodiscard]] std::optional<Match<Item>> read_leaf(Tokens t, std::size_t size) const {
    auto item = read_plan_step(t.first(size));
    if (!item) item = read_tuple(t.first(size));
    if (!item) return std::nullopt;
    const bool explained =
        t[size].is(Kind::word) ||
        (!t[size].ends_line() && !t[size].is(Kind::comment) && t[size + 1].is(Kind::word));
    item->wordy = line_.prose || (brackets_.empty() && explained);
    return {{*item, size}};
  }

  void enter_bracket(Tokens t) {
    constexpr std::size_t deepest = 64;
    if (brackets_.size() == deepest) brackets_.erase(brackets_.begin());
    // The braces around one move do not make it a list of its own.
    brackets_.push_back({t[0].opens('[') || t[1].is(Kind::open) ? ++contexts_ : context()});
    if (t[0].opens('[') && (t[1].is(Kind::open) || t[1].is(Kind::newline))) line_.prose = false;
    line_.at_clause = true;
  }

  std::size_t read_clause(Tokens t) {
    const Tokens clause = t.first(std::max<std::size_t>(clause_size(t, !among_tuples()), 1));
    const Tokens rest = t.from(clause.size());
    const bool before_bracket = rest[0].is(Kind::open);
    found_.clear();
    if (!read_values(clause, before_bracket, board_, found_)) phrases_.read(clause, found_);
    // A clause that ends its line with a colon introduces what follows.
    const bool introduces = clause.back().is(Kind::colon) && rest[0].ends_line();
    if (introduces && line_.prefix.is == Item::Prefix::none) line_.aside = true;
    for (Item& item : found_) {
      const bool asked = item.type == Item::Type::move && item.shape == Shape::sentence &&
                         rest[0].is(Kind::question);
      if (asked || (introduces && item.type == Item::Type::broken && !item.from))
        item.type = Item::Type::remark;
      if (item.type != Item::Type::move && rest[0].is(Kind::ellipsis)) continue;
      if (item.shape == Shape::bare && among_tuples())
        item = Item::at(clause, Item::Type::broken, Shape::tuple);
      item.hedged = item.hedged || (item.shape == Shape::bare && line_.drawn &&
                                    item.from.type == Name::Type::number);
      add(item, &item == &found_.back() ? rest : t);
    }
    const bool words = clause.has([](const Token& token) {
      return token.is(Kind::word) && !token.is(Word::move) && !token.is(Word::step);
    });
    line_.after_move = !found_.empty() && found_.back().type == Item::Type::move;
    if (!line_.after_move) line_.prose = words && !clause[clause.size() - 2].is(Word::answer);
    line_.after_name = before_bracket && is_call(t, clause.size());
    line_.after_peg = before_bracket && (names_a_stack(clause) || line_.after_move);
    line_.at_clause = rest[0].is(Kind::number);
    if (found_.empty() && !before_bracket && words) line_.prefix = {};
    return clause.size();
  }

  void toggle_fence() {
    fence_ = fence_ == 0 ? ++contexts_ : 0;
    brackets_.clear();
  }

  [[nodiscard]] std::uint32_t context() const {
    return brackets_.empty() ? std::max(fence_, answer_) : brackets_.back().context;
  }

  void add(Item item, Tokens rest) {
    if (item.disk == Item::no_disk) item.disk = line_.disk;
    item.context = item.shape == Shape::row ? std::max(header_, fence_) : context();
    std::size_t end = 0;
    while (rest[end].is(Kind::newline) && end < 8) ++end;
    item.last = end == rest.size();
    if (item.type != Item::Type::count && line_.prefix.is != Item::Prefix::none) {
      if (item.prefix_is == Item::Prefix::step_or_disk) item.disk = item.prefix;
      if (item.prefix_is != Item::Prefix::step) {
        item.prefix = line_.prefix.value;
        item.prefix_is = item.disk != Item::no_disk ? Item::Prefix::step : line_.prefix.is;
      }
      line_.prefix = {};
    }
    // Programs and descriptions of the method speak of "source" and "target" too.
    item.wordy = item.wordy || (item.from.type == Name::Type::role && item.shape != Shape::row);
    if (line_.aside && item.type != Item::Type::ellipsis && item.type != Item::Type::count) {
      if (item.type == Item::Type::move) findings_.headings.push_back(item);
      return;
    }
    if (item.type == Item::Type::move) {
      line_.after_move = true;
      const bool in_table = item.shape == Shape::row || line_.disk != Item::no_disk;
      if (!in_table && !item.wordy && item.shape != Shape::sentence) table_.reset();
      if (!brackets_.empty()) {
        brackets_.back().has_moves = true;
        brackets_.back().has_tuples = item.shape == Shape::tuple;
      }
    }
    findings_.items.push_back(item);
  }

  // Stacks speak of a move only if they come right after it.
  void show(Stacks stacks, std::uint32_t line) {
    const auto& items = findings_.items;
    if (items.empty() || items.back().type != Item::Type::move || line > items.back().line + 1 ||
        (line > items.back().line && items.back().shape == Shape::tuple)) {
      return;
    }
    findings_.positions.push_back({items.size() - 1, line, std::move(stacks)});
  }

  Lexer lexer_;
  Board board_;
  PhraseReader phrases_;
  Findings findings_;
  std::vector<Item> found_;
  Line line_;
  std::vector<Bracket> brackets_;
  std::optional<Table> table_;
  std::uint32_t contexts_ = 0;
  std::uint32_t answer_ = 0;
  std::uint32_t fence_ = 0;
  std::uint32_t header_ = 0;
};

}  // namespace

Findings scan(std::string_view text, Board board, const Labels& labels) {
  return Scanner(text, board, labels).run();
}

}  // namespace hanoi::read
