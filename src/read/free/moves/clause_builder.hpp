// A clause while it is being read: it takes tokens one at a time, and sorts them into names, second
// names and words.
#pragma once

#include <vector>

#include "read/free/moves/clause.hpp"

namespace hanoi::read::free {

class ClauseBuilder {
 public:
  // A name, a number of a step, a word or a sign.
  void add(const Token& token, std::string_view text);

  // Words in brackets or after the move. Of their names, those that complete the move are taken.
  void add_remark(Tokens remark, bool bracketed);

  // Ends the words so far as a caption, if they are one.
  void add_colon(bool assigns = false);

  [[nodiscard]] bool has(Kinds kinds) const { return named_.has(kinds); }
  [[nodiscard]] std::size_t names() const { return slots_.size(); }
  [[nodiscard]] bool empty() const { return clause.span.line == 0; }

  // Appends it, as several clauses if it is a row of bare moves, and begins again.
  void finish(const Setting& setting, Clauses& out);

  Clause clause;

 private:
  // What stands between a name and the one before.
  struct Place {
    Span span;
    Kind gap;
  };

  void reach(const Token& token);
  void add_name(const Token& token, Kind kind, Name name);
  void add_step(const Token& token);
  void drop_names();
  void add_word(const Token& token);

  [[nodiscard]] bool takes_second_name(const Token& token, bool bracketed) const;
  [[nodiscard]] bool has_disk() const;
  [[nodiscard]] bool lacks(const Token& name) const;
  [[nodiscard]] bool is_position(const Setting& setting);
  [[nodiscard]] std::size_t names_per_move(const Setting& setting) const;
  [[nodiscard]] bool completes(const Clause& last, const Clauses& out) const;
  void append(std::size_t first, std::size_t count, Clauses& out) const;

  std::vector<Slot> slots_;
  std::vector<Place> places_;
  Kinds named_;
  Kind gap_ = Kind::end;
  std::uint32_t shape_ = 0;      // with the words after the last name
  std::uint32_t last_line_ = 0;  // of the clause before
  std::size_t last_names_ = 0;   // of that clause, if it had no words
  bool disk_in_caption_ = false;
  bool several_before_verb_ = false;
  bool in_log_ = false;  // a row of pegs has been read as a position
};

}  // namespace hanoi::read::free
