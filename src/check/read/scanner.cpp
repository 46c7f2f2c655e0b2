#include "check/read/scanner.hpp"

#include <algorithm>

#include "check/read/phrase.hpp"
#include "check/read/table.hpp"
#include "check/read/tuple.hpp"

namespace hanoi::read {
namespace {

constexpr std::size_t longest_clause = Lexer::window / 2;

Tokens rest_of_line(Tokens t) {
  std::size_t size = 0;
  while (size < longest_clause && !t[size].ends_line() && !t[size].is(Kind::boundary)) ++size;
  return t.first(size);
}

struct Prefix {
  std::int32_t value = 0;
  Item::Prefix is = Item::Prefix::none;
};

// "3.", "3)", "(3)", "#3", "Step 3:" or "3:", of which the last may be a disk instead.
std::optional<Match<Prefix>> read_prefix(Tokens t) {
  std::size_t i = t[0].is(Word::step) || t[0].is(Word::move) ? 1 : 0;
  const bool bracket = i == 0 && t[0].is(Kind::open);
  if (bracket || t[i].is(Kind::comment)) ++i;
  if (!t[i].is(Kind::number) && !(t[i].is(Kind::fraction) && i == 0 && t[1].is(Kind::colon)))
    return {};
  const Token& after = t[i + 1];
  const bool marked = bracket ? after.is(Kind::close)
                              : after.is(Kind::dot) || after.is(Kind::colon) ||
                                    (after.is(Kind::close) && after.value == '(') ||
                                    (i > 0 && after.is(Kind::dash) && !after.joined);
  if (!marked && !t[0].is(Word::step) && !t[i - 1].is(Kind::comment)) return std::nullopt;
  if (t[i].is(Kind::fraction)) return Match<Prefix>{{}, 2};  // a planner's time stamp
  const bool open = i == 0 && after.is(Kind::colon);
  return Match<Prefix>{{t[i].value, open ? Item::Prefix::step_or_disk : Item::Prefix::step},
                       i + (marked ? 2 : 1)};
}

// "Peg A:" or "B =", before a stack.
bool names_a_stack(Tokens lead) {
  const std::size_t n = lead.size();
  if (lead.back().is(Kind::letter) && lead.back().upper) return true;
  const Token& name = lead[n - 2];
  return lead.back().is(Kind::colon) && name_of(name) &&
         (!name.is(Kind::number) || lead[n - 3].is(Word::peg));
}

class Scanner {
 public:
  Scanner(std::string_view text, Board board, const Labels& labels)
      : lexer_(text, labels), board_(board), phrases_(board) {}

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
    bool at_clause = true;
    bool after_move = false;
    bool after_name = false;  // a bracket here would be a call or an index
    bool after_peg = false;   // a bracket here would be a stack
    Prefix prefix;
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
    if (brackets_.empty() || !brackets_.back().has_moves) {
      if (read_table_line(t, line)) return line.size();
    }
    std::size_t i = 0;
    while (t[i].is(Kind::tab) || t[i].is(Kind::dash) || t[i].is(Kind::other) ||
           t[i].is(Kind::bar) || (t[i].is(Kind::arrow) && t[i].size == 1)) {
      ++i;
    }
    if (t[i].is(Word::code) && !t[i].upper) return line.size();
    // A line that ends in a colon introduces what follows.
    line_.aside =
        t[i].is(Kind::semicolon) ||
        (line.back().is(Kind::colon) && line.size() < longest_clause && !read_prefix(t.from(i)));
    return i;
  }

  bool read_table_line(Tokens t, Tokens line) {
    if (table_) {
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
    if (line_.at_clause) {
      if (const auto prefix = read_prefix(t);
          prefix && !(token.is(Kind::open) && rest_is_stacks(t))) {
        if (line_.prefix.is == Item::Prefix::none || prefix->value.is != Item::Prefix::none)
          line_.prefix = prefix->value;
        return prefix->size;
      }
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
        if (!line_.prose || line_.after_move ||
            (!brackets_.empty() && brackets_.back().has_moves)) {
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
        return token.is(Kind::open) && !is_gloss(t) ? read_bracket(t) : read_clause(t);
    }
  }

  [[nodiscard]] bool rest_is_stacks(Tokens t) const {
    return t[0].opens('[') ? !t[3].is_text() || t[4].is(Kind::colon)
                           : read_stacks(t, board_).has_value();
  }

  // A bracket that belongs to the sentence around it.
  [[nodiscard]] bool is_gloss(Tokens t) const {
    const std::size_t size = leaf_size(t);
    if (size == 0 || (!brackets_.empty() && brackets_.back().has_tuples)) return false;
    if (size == 3 && t[1].is(Kind::letter)) return true;
    const Tokens leaf = t.first(size);
    return t[0].opens('(') && leaf.back().line == t[0].line && !t[1].is(Kind::ellipsis) &&
           !read_tuple(leaf) && !read_plan_step(leaf);
  }

  std::size_t read_bracket(Tokens t) {
    const bool attached = std::exchange(line_.after_name, false) && t[0].joined;
    const bool stack = std::exchange(line_.after_peg, false);
    const bool among_tuples = !brackets_.empty() && brackets_.back().has_tuples;
    const std::size_t size = leaf_size(t);
    if (attached) return skip_call(t);
    if (!among_tuples || size == 0) {
      if (auto stacks = read_stacks(t, board_)) {
        show(std::move(stacks->value), t[0].line);
        return stacks->size;
      }
    }
    if (const auto object = read_object(t)) {
      add(object->value, t.from(object->size));
      return object->size;
    }
    const Tokens leaf = t.first(size);
    auto item = size == 0 ? std::nullopt : read_plan_step(leaf);
    if (!item && size > 0) item = read_tuple(leaf);
    if (size > 0 && stack && !among_tuples) return size;
    if (item) {
      const bool explained =
          t[size].is(Kind::word) ||
          (!t[size].ends_line() && !t[size].is(Kind::comment) && t[size + 1].is(Kind::word));
      item->wordy = line_.prose || (brackets_.empty() && explained);
      add(*item, t.from(size));
      return size;
    }
    if (const std::size_t used = read_broken_tuple(t, size, among_tuples)) return used;
    if (size > 0 && size <= 3) return size;  // a citation, or a stack of one disk
    constexpr std::size_t deepest = 64;
    if (brackets_.size() == deepest) brackets_.erase(brackets_.begin());
    // The braces around one move do not make it a list of its own.
    brackets_.push_back({t[0].opens('[') || t[1].is(Kind::open) ? ++contexts_ : context()});
    if (t[0].opens('[') && (t[1].is(Kind::open) || t[1].is(Kind::newline))) line_.prose = false;
    line_.at_clause = true;
    return 1;
  }

  // A bracket that is no tuple, where one belongs: beside others, or unclosed.
  std::size_t read_broken_tuple(Tokens t, std::size_t size, bool among_tuples) {
    if (line_.aside || t[1].is(Kind::open)) return 0;
    Item item;
    if (size > 0) {
      const Tokens next = t.from(size + (t[size].is(Kind::comma) ? 1 : 0));
      const Tokens after = next.from(next[0].is(Kind::newline) ? 1 : 0);
      const std::size_t next_size = after[0].is(Kind::open) ? leaf_size(after) : 0;
      const bool before_tuple =
          !brackets_.empty() && next_size > 0 && read_tuple(after.first(next_size));
      const auto ellipsis = [](const Token& token) { return token.is(Kind::ellipsis); };
      if (std::any_of(t.begin(), t.first(size).end(), ellipsis)) return 0;
      const bool alone = !line_.prose && t[size].ends_line() && size > 3 && t[2].is(Kind::comma) &&
                         t[1].is(Kind::number);
      if (!among_tuples && !before_tuple && !alone) return 0;
      item = Item::at(t.first(size),
                      among_tuples || before_tuple ? Item::Type::broken : Item::Type::doubtful,
                      Shape::tuple);
    } else {
      size = 1;
      while (size < 12 && (name_of(t[size]) || t[size].is(Kind::comma) || t[size].is(Word::move)))
        ++size;
      const bool unclosed =
          t[size].is(Kind::open) || t[size].ends_line() || t[size].is(Kind::close);
      if (!unclosed || (size == 1 && t.size() > 2) || (!among_tuples && line_.prose) ||
          t[0].opens('{'))
        return 0;
      item = Item::at(t.first(size),
                      among_tuples || size > 3 ? Item::Type::broken : Item::Type::doubtful,
                      t[1].is(Word::move) ? Shape::plan : Shape::tuple);
      item.incomplete = true;
      if (t[size].is(Kind::close)) ++size;
    }
    add(item, t.from(size));
    return size;
  }

  // The arguments of a call, or an index: program code, or a citation.
  static std::size_t skip_call(Tokens t) {
    const Tokens line = rest_of_line(t);
    std::size_t size = 0;
    int depth = 0;
    do {
      depth += line[size].is(Kind::open) ? 1 : line[size].is(Kind::close) ? -1 : 0;
    } while (++size < line.size() && depth > 0);
    return size;
  }

  [[nodiscard]] std::size_t clause_size(Tokens t) const {
    std::size_t size = 0;
    std::size_t last_comma = 0;
    for (; size < longest_clause; ++size) {
      const Token& token = t[size];
      if (token.is(Kind::open)) {
        if (!is_gloss(t.from(size)) || is_call(t, size)) return size;
        size += leaf_size(t.from(size)) - 1;
      } else if (token.is(Kind::comma)) {
        last_comma = size;
      } else if (ends_clause(t, size)) {
        return size;
      }
    }
    // A very long line is cut between two moves: at a comma, or after whole pairs and triples.
    return last_comma > 0 && !t[last_comma - 2].is(Kind::comma) ? last_comma
                                                                : longest_clause / 12 * 12;
  }

  static bool is_call(Tokens t, std::size_t bracket) {
    const Token& name = t[bracket - 1];
    return t[bracket].joined && name.is_text() && !name.is(Word::move) && !name.is(Word::disk) &&
           !name.is(Word::peg) && (!name_of(name) || (name.is(Kind::letter) && !name.upper));
  }

  static bool ends_clause(Tokens t, std::size_t i) {
    switch (t[i].kind) {
      case Kind::comment:
        return !t[i + 1].is(Kind::number) || !t[i + 1].joined;  // "disk #1"
      case Kind::dot:
        return !(t[i - 1].is(Word::filler) && t[i + 1].is(Kind::number));  // "disk no. 1"
      case Kind::semicolon:
        return !(name_of(t[i - 1]) && (i == 1 || t[i - 2].is(Kind::semicolon)) &&
                 name_of(t[i + 1]));  // "1;A;C"
      case Kind::number:
        // The next number of a list on one line: "1. A to C 2. A to B".
        return i > 0 && t[i + 1].is(Kind::dot) && !t[i + 2].ends_line() &&
               (name_of(t[i - 1]) || t[i - 1].is(Kind::comma)) && i > 2 && !t[i].joined &&
               t[i].value > 1 && t[i - 2].kind != Kind::comma;
      case Kind::newline:
      case Kind::end:
      case Kind::boundary:
      case Kind::fence:
      case Kind::close:
      case Kind::ellipsis:
      case Kind::question:
        return true;
      default:
        return false;
    }
  }

  std::size_t read_clause(Tokens t) {
    const std::size_t size = std::max<std::size_t>(clause_size(t), 1);
    Tokens clause = t.first(size);
    const bool before_bracket = t[size].is(Kind::open);
    found_.clear();
    if (!read_values(clause, before_bracket)) phrases_.read(clause, found_);
    for (Item& item : found_) {
      const bool listed = item.type == Item::Type::move || item.type == Item::Type::broken;
      if (listed && t[size].is(Kind::question))
        item.type = item.type == Item::Type::move ? Item::Type::remark : item.type;
      if (item.type != Item::Type::move && t[size].is(Kind::ellipsis)) continue;
      if (item.shape == Shape::bare && !brackets_.empty() && brackets_.back().has_tuples &&
          !line_.aside) {
        item = Item::at(clause, Item::Type::broken, Shape::tuple);
      }
      add(item, &item == &found_.back() ? t.from(size) : t);
    }
    const bool words = std::any_of(clause.begin(), clause.end(), [](const Token& token) {
      return token.is(Kind::word) && !token.is(Word::move) && !token.is(Word::step);
    });
    line_.after_move = !found_.empty() && found_.back().type == Item::Type::move;
    if (!line_.after_move) line_.prose = words && !clause[size - 2].is(Word::answer);
    line_.after_name = before_bracket && is_call(t, size);
    line_.after_peg = before_bracket && (names_a_stack(clause) || line_.after_move);
    line_.at_clause = t[size].is(Kind::number);
    if (found_.empty() && !before_bracket && words) line_.prefix = {};
    return size;
  }

  // A clause of bare values, perhaps after a caption and before a gloss.
  bool read_values(Tokens clause, bool before_bracket) {
    const auto is = [](Kind kind) { return [kind](const Token& token) { return token.is(kind); }; };
    const auto colon = static_cast<std::size_t>(
        std::find_if(clause.begin(), clause.end(), is(Kind::colon)) - clause.begin());
    const Tokens caption = clause.first(colon < clause.size() ? colon + 1 : 0);
    Tokens values = clause.from(caption.size());
    values = values.first(static_cast<std::size_t>(
        std::find_if(values.begin(), values.end(), is(Kind::open)) - values.begin()));
    if (caption.empty()) {
      if (before_bracket && values.size() < 2) return !values.empty() && !values[0].is(Kind::word);
      if (read_bare(values, board_, found_)) return true;
      // A value and a word or two may be a mangled move.
      if (values.size() <= 5 && values.size() > 1 && name_of(values[0]) &&
          (name_of(values[1]) || values[1].is(Kind::comma)) &&
          std::none_of(values.begin(), values.end(),
                       [](const Token& t) { return t.is(Kind::arrow) || t.is(Word::to); })) {
        found_.push_back(
            Item::at(clause,
                     values[0].is(Kind::number) && name_of(values[1]) && values.size() <= 3
                         ? Item::Type::broken
                         : Item::Type::doubtful,
                     Shape::bare));
        return true;
      }
      return false;
    }
    if (names_a_stack(caption) && !caption[0].is(Word::disk) && caption.size() <= 3) {
      return std::none_of(values.begin(), values.end(), is(Kind::arrow));
    }
    const bool total = std::any_of(caption.begin(), caption.end(),
                                   [](const Token& t) { return t.is(Word::total); });
    const bool titled = std::none_of(caption.begin(), caption.end(), [](const Token& t) {
      return name_of(t) || t.is(Word::many) || t.is(Word::peg);
    });
    if (!titled || !read_bare(values, board_, found_)) return false;
    for (Item& item : found_) item.wordy = true;
    std::erase_if(found_, [&](const Item& item) {
      return item.type != (total ? Item::Type::count : Item::Type::move) || item.hedged;
    });
    return true;
  }

  void toggle_fence() {
    fence_ = fence_ == 0 ? ++contexts_ : 0;
    brackets_.clear();
  }

  [[nodiscard]] std::uint32_t context() const {
    return brackets_.empty() ? std::max(fence_, answer_) : brackets_.back().context;
  }

  void add(Item item, Tokens rest) {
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
      if (item.shape != Shape::row && !item.wordy && item.shape != Shape::sentence) table_.reset();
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
