// The shape of a table: CSV, TSV or Markdown, with its columns found by their header.
#pragma once

#include <optional>
#include <vector>

#include "check/read/tuple.hpp"

namespace hanoi::read {

class Table {
 public:
  // From a line that names a column for each of the two pegs, or one for the whole move.
  static std::optional<Table> from_header(Tokens line, Board board);

  struct Row {
    std::optional<Item> item;  // none for a rule, an empty row or the start's row
    std::optional<Stacks> stacks;
  };

  // None if the line is not a row of this table.
  [[nodiscard]] std::optional<Row> read(Tokens line) const;

  // A row that has its whole move in one cell is left to be read as a phrase. That misses only a
  // disk in a later column, which this gives, or else Item::no_disk.
  [[nodiscard]] std::int32_t disk_after_move(Tokens line) const;

 private:
  [[nodiscard]] bool has(Role role) const;
  bool name_columns(const std::vector<Tokens>& cells);
  [[nodiscard]] bool is_prose(const std::vector<Tokens>& cells, int values) const;
  [[nodiscard]] std::optional<Stacks> stacks_in(const std::vector<Tokens>& cells) const;

  Kind delimiter_ = Kind::end;  // which stands for spaces
  bool framed_ = false;         // the header begins with a bar
  std::optional<std::size_t> move_column_;
  std::vector<Role> roles_;
  std::vector<std::size_t> stack_columns_;
  Board board_{};
};

}  // namespace hanoi::read
