// A table's header says what each cell of its rows is.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "read/free/words/words.hpp"

namespace hanoi::read::free {

class Table {
 public:
  // `underlined`: a row of dashes follows, which makes it a header whatever its words.
  static std::optional<Table> from_header(Tokens line, bool underlined, const Setting& setting);

  // Writes a row as the tokens of plain moves, a line each, with its notes left out and its stacks
  // added to `shown`. Returns false if the line is no row of this table.
  bool rewrite(Tokens line, std::string_view text, std::vector<Token>& moves,
               std::vector<Shown>& shown) const;

 private:
  enum class Role : std::uint8_t { unknown, note, step, disk, from, to, move, stack };

  struct Column {
    Role role = Role::unknown;
    Name peg = {};        // of a stack
    bool begins = false;  // the first column of a second table, set beside the first
  };

  static Column column_of(Tokens cell);
  [[nodiscard]] std::ptrdiff_t count(Role role) const;
  [[nodiscard]] bool is_row(Tokens line) const;
  void complete_pegs();
  void settle_columns();
  [[nodiscard]] bool may_hold_the_move(std::size_t column, Tokens so_far) const;
  void rewrite_cell(std::size_t column, Tokens cell, std::vector<Token>& moves) const;

  std::vector<Column> columns_;
  Kind delimiter_ = Kind::end;  // Kind::end for spaces
  const Setting* setting_ = nullptr;
  mutable std::vector<Tokens> cells_;  // kept only so that a row needs no memory of its own
};

}  // namespace hanoi::read::free
